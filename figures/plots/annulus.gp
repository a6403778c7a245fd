eval page(3.6)
set multiplot
unset key
do for [i = 1:2] {
    shape = word('annulus disk', i)
    colour = i == 1 ? blue : vermilion
    left = i == 1 ? 0.42 : 1.95
    if (i == 2) { unset ylabel; set format y '' }

    eval panel(left, left + 1.4, 0.42, 1.82)
    name = i == 1 ? sprintf('Annulus, {/:Italic a} = %s', inner_radius) : 'Disk'
    set label 1 sprintf("%s\n{/:Italic b} = %s", name, value(shape.'_kurtosis')) at graph 0.5, 1.2 center
    set xrange [-1.1:1.1]; set yrange [-1.1:1.1]
    set xtics 1; set ytics 1
    set xlabel '{/:Italic x}_1'
    if (i == 1) { set ylabel '{/:Italic x}_2' offset 0.4 + lift, 0 }
    plot data using (of(shape, 2)):3 with points pt 7 ps 0.17 lc rgb colour

    eval panel(left, left + 1.4, 2.3, 3.17)
    set label 1 'longest: '.value(shape.'_longest') at graph 1, 0.15 right
    set xrange [0:0.6]; set yrange [16:0]
    set xtics 0, 0.2, 0.5; set ytics (1, 5, 10, 15)
    set xlabel 'edge length'
    if (i == 1) { set ylabel '{/:Italic H}_1 bar' offset 0.4 + lift, 0 }
    plot data using (of(shape.'_bar', 5)):4:($6 - $5):(0) with vectors nohead lw 3 lc rgb colour
}
unset multiplot
