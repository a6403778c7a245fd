own = exists('own_name')
highest = 1e3*unit
if (own) {
    stats data using (of('own', 3)) nooutput
    if (1.3*STATS_max > highest) { highest = 1.3*STATS_max }
}
top = own ? 0.95 : 0.78
eval page(top + 2.7)
set multiplot
eval panel(0.58, 3.25, top, top + 2.2)
set logscale xy
set xrange [0.2:5e-13]; set yrange [1.0*unit:highest]
set format xy '10^{%T}'
set xtics (1e-2, 1e-4, 1e-6, 1e-8, 1e-10, 1e-12)
set xlabel 'mass {/:Italic f}'
set ylabel sprintf('degree {/:Italic N} at {/:Italic ε} = %s', scale)

# Each key has a plot of its own, on the same axes.
set key at screen 0.02, from_top(0.04) left top samplen 2.5
plot data using (of('gaussian_bound', 2)):3 with lines dt 4 lw 1.3 lc rgb blue title 'Gaussian bound', \
     data using (of('sharp', 2)):3 with lines lw 2 lc rgb black title 'sharp law', \
     data using (of('paper_bound', 2)):3 with lines dt 2 lw 1.3 lc rgb black title 'paper’s bound'

unset border; unset tics; unset xlabel; unset ylabel
set key at screen 0.55, from_top(0.04) left top samplen 1
plot data using (of('triangle', 2)):3 with linespoints pt 9 lw 0.8 lc rgb orange title 'triangle', \
     data using (of('mollifier', 2)):3 with linespoints pt 13 lw 0.8 lc rgb purple title 'mollifier', \
     data using (of('gaussian', 2)):3 with points pt 7 ps 0.45 lc rgb blue title 'Gaussian', \
     data using (of('kaiser-bessel', 2)):3 with points pt 5 ps 0.4 lc rgb green title 'Kaiser–Bessel'

if (own) {
    set key at screen 0.02, from_top(0.69) left top samplen 2.5
    plot data using (of('own', 2)):3 with linespoints pt 11 lw 1.3 lc rgb vermilion title own_name noenhanced
}
unset multiplot
