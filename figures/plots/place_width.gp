eval page(4.0)
set multiplot
set xrange [0:1.02]; set xtics 0.2
set yrange [0:*]
set ylabel 'sharp degree {/:Italic N}'

eval panel(0.58, 3.25, 0.42, 1.7)
set key at screen 0.02, from_top(0.04) left top samplen 2.5 maxrows 2
set xlabel 'place {/:Italic x}_0'
plot data using (of('wide', 2)):3 with lines lw 1.5 dt 4 lc rgb vermilion title '{/:Italic w} = 0.8{/:Italic ε}', \
     data using (of('point', 2)):3 with lines lw 2 lc rgb black title 'point mass', \
     real(bound) with lines dt 2 lc rgb grey title 'paper’s bound'

eval panel(0.58, 3.25, 2.25, 3.55)
set key at graph 0.01, 1 left top maxrows 3
set xlabel sprintf('width {/:Italic w}/{/:Italic ε}, at {/:Italic ε} = %s and {/:Italic f} = %s', scale, mass)
plot data using (of('centre', 2)):3 with lines lw 2 lc rgb black title 'at the centre', \
     data using (of('end', 2)):3 with lines lw 1.5 dt 4 lc rgb blue title 'at an end', \
     real(bound) with lines dt 2 lc rgb grey notitle
unset multiplot
