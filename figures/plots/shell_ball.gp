eval page(2.25)
set multiplot
unset key
set xrange [-1.6:1.6]; set yrange [-1.6:1.6]
set xtics 1; set ytics 1
set xlabel '{/:Italic x}_1'
set ylabel '{/:Italic x}_2' offset 0.4 + lift, 0
heading(name, exact, sample) = sprintf("%s: {/:Italic b} = %s\n(this sample: %s)", name, exact, sample)

eval panel(0.42, 1.82, 0.42, 1.82)
set label 1 heading('Shell', shell_kurtosis, shell_sample_kurtosis) at graph 0.5, 1.2 center
plot data using (of('shell', 2)):3 with points pt 7 ps 0.25 lc rgb blue

eval panel(1.95, 3.35, 0.42, 1.82)
set label 1 heading('Ball', ball_kurtosis, ball_sample_kurtosis)
unset ylabel; set format y ''
plot data using (of('ball', 2)):3 with points pt 7 ps 0.25 lc rgb vermilion
unset multiplot
