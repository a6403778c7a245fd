stats data using (of('paper', 2)) nooutput name 'range'
eval page(3.0)
eval panel(0.6, 3.3, 0.62, 2.52)
set key at screen 0.02, from_top(0.04) left top samplen 1
set logscale xy
set xrange [6e-5:0.45]; set yrange [1:1500]
set format xy '10^{%T}'
set xlabel 'scale {/:Italic ε}'
set ylabel 'resolved degree {/:Italic N}'
set object 1 rectangle from range_min, graph 0 to range_max, graph 1 behind fillcolor rgb shade fillstyle solid noborder
law(name, s) = sprintf('%s: %s {/:Italic ε}^{−%s}', name, value(s.'_prefactor'), value(s.'_exponent'))
plot data using (of('paper', 2)):4 with lines lc rgb vermilion notitle, \
     data using (of('fixed', 2)):4 with lines lc rgb blue notitle, \
     data using (of('relative', 2)):4 with lines lc rgb green notitle, \
     data using (of('paper', 2)):3 with points pt 5 lc rgb vermilion title law('paper’s range', 'paper'), \
     data using (of('fixed', 2)):3 with points pt 7 lc rgb blue title law('same threshold, finer', 'fixed'), \
     data using (of('relative', 2)):3 with points pt 9 lc rgb green title law('relative threshold', 'relative')
