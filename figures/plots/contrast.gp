eval page(3.6)
set multiplot
set xrange [-1.04:1.04]; set xtics 0.5
set object 1 rectangle from -real(edge), graph 0 to real(edge), graph 1 behind fillcolor rgb shade fillstyle solid noborder

eval panel(0.55, 3.3, 0.1, 1.6)
unset key
set yrange [-1.6:1.08*contrast]
if (contrast < 12) { set ytics -1, 2 }
set format x ''
set ylabel 'extremal polynomial'
set label 1 sprintf("{/:Italic N} = %s\n{/:Italic ε} = %s", degree, scale) at graph 0.04, 0.92
set label 2 'contrast '.contrast at graph 1, 0.92 right
plot for [bound = -1:1:2] bound with lines dt 2 lc rgb grey, \
     data using (of('extremal', 2)):3 with lines lw 1.5 lc rgb black

eval panel(0.55, 3.3, 1.8, 3.15)
set key at graph 0.01, 1 left top samplen 1
unset label 1
set label 2 '{/:Italic f}* = '.hidden_mass
set yrange [0:*]; set offsets 0, 0, graph 0.3, 0; set ytics 0.1 format '%.1f'
set format x '%g'
set xlabel '{/:Italic x}'
set ylabel 'mass'
plot data using (of('mu', 2)):4 with impulses lc rgb vermilion notitle, \
     data using (of('nu', 2)):4 with impulses lc rgb blue notitle, \
     data using (of('mu', 2)):4 with points pt 7 lc rgb vermilion title '{/:Italic μ}', \
     data using (of('nu', 2)):4 with points pt 5 lc rgb blue title '{/:Italic ν}'
unset multiplot
