count = int(corpora)
eval page(0.3 + 2.15*count)
set multiplot
set logscale x
set xrange [0.018:1.7]; set yrange [0.48:1.02]
set xtics (0.02, 0.05, 0.1, 0.2, 0.5, 1); set ytics 0.1 format '%.1f'
set xlabel 'bandwidth {/:Italic σ} / median distance'
set ylabel 'AUC of MMD'
set key at screen 0.5, from_top(0.04) center top horizontal maxrows 1 samplen 1
colour(j) = j == 1 ? blue : j == 2 ? vermilion : green
set for [j = 1:words(scales)] arrow j from real(word(scales, j)), graph 0 to real(word(scales, j)), graph 1 \
    nohead dt 3 lc rgb colour(j)
do for [i = 1:count] {
    eval panel(0.55, 3.3, 2.15*i - 1.65, 2.15*i - 0.17)
    set label 1 value('name_'.i) at graph 0.5, 1.08 center noenhanced
    plot for [j = 1:words(scales)] data using (of(sprintf('blob_%d_%s', i, word(scales, j)), 4)):5 \
         with linespoints pt 3 + 2*j ps 0.4 lc rgb colour(j) title 'ε = '.word(scales, j)
    unset key
}
unset multiplot
