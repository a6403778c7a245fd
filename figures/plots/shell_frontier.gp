eval page(3.5)
set multiplot
set xrange [0.7:5.3]; set xtics 1

eval panel(0.5, 3.3, 0.1, 1.8)
set key at graph 0.02, 1 left top
set yrange [0:26]; set ytics 4
set format x ''
set ylabel 'degree {/:Italic N}'
plot data using (of('gauss', 2)):4 with linespoints pt 7 lw 1.5 lc rgb blue title 'first moment that differs', \
     data using (of('gauss', 2)):3 with linespoints pt 5 ps 0.5 dt 2 lc rgb vermilion title 'last even order matched'

eval panel(0.5, 3.3, 2.0, 3.05)
set yrange [-0.5:6]
set ytics 0, 1, 5
set format x '%g'
set xlabel 'number of shells {/:Italic b}'
set ylabel 'loops in the barcode'
plot data using (of('gauss', 2)):5 with linespoints pt 9 lw 1.5 lc rgb green title 'shells', \
     data using (of('gauss', 2)):6 with linespoints pt 13 dt 2 lc rgb grey title 'disk'
unset multiplot
