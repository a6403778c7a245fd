eval page(2.5)
eval panel(0.62, 3.3, 0.1, 2.02)
set key at graph 1, 1 right top
set logscale x
set xrange [25:1.2e4]; set yrange [1.74:2.1]
set format x '10^{%T}'; set ytics 0.1 format '%.1f'
set xlabel 'frequency {/:Italic kε}'
set ylabel 'local slope {/:Italic c}'
set label 1 'the paper’s fit, '.paper_slope at graph 1, first real(paper_slope) right offset 0, 0.6
set label 2 '√π = '.limit at graph 0.03, first real(limit) offset 0, 0.6
plot real(paper_slope) with lines dt 2 lc rgb vermilion notitle, \
     real(limit) with lines dt 4 lc rgb black notitle, \
     data using (of('mollifier', 2)):4 with lines lc rgb grey title 'saddle-point form', \
     data using (of('mollifier', 2)):3 with points pt 7 ps 0.4 lc rgb blue title 'fitted'
