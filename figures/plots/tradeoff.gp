eval page(2.65)
eval panel(0.55, 3.3, 0.42, 2.02)
set key at screen 0.02, from_top(0.04) left top
set xrange [0.7:5.45]; set yrange [0:1.05]
set xtics ('mean' 1, 'Σ' 2, '{/:Italic k}-NN' 3, 'kurtosis' 4, "all\ndistances" 5)
set ytics 0.2 format '%.1f'
set xlabel 'statistics matched, each with those before' offset 0, lift - 1.05
set ylabel "longest {/:Italic H}_1 bar / target’s"
plot data using (of('loop', 2)):4:5 with filledcurves lc rgb '#A9D6F2' \
         title sprintf('5%% to 95%% of %s replicates (last level: %s)', replicates, last_replicates), \
     data using (of('loop', 2)):3 with linespoints pt 7 ps 0.4 lw 1.2 lc rgb blue title 'mean'
