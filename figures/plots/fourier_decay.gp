own = exists('own_name')
extra = own ? 0.16 : 0
eval page(4.75 + 2*extra)
set multiplot
set logscale y
set format y '10^{%T}'; unset mytics
set ylabel '|{/:Italic c_k}|'
root(series) = sqrt(of(series, 2)*of(series, 3))
own_title = own ? own_name : ''

eval panel(0.65, 3.3, 0.42 + extra, 1.95 + extra)
set key at screen 0.12, from_top(0.04) left top samplen 1
set xrange [0:17]; set yrange [1e-15:1]; set ytics 1e-15, 1e5
set xlabel '({/:Italic kε})^{1/2}'
slope(series) = sprintf('mollifier, {/:Italic ε} = %s: slope −%s', value(series.'_scale'), value(series.'_slope'))
plot data using (root('narrow')):4 with points pt 7 ps 0.25 lc rgb blue title slope('narrow'), \
     data using (root('wide')):4 with points pt 5 ps 0.22 lc rgb orange title slope('wide'), \
     for [i = 1:own] data using (root('own')):4 with points pt 11 ps 0.35 lc rgb purple title own_title noenhanced, \
     for [series in 'narrow wide'] data using (root(series.'_fit')):4 with lines lc rgb black notitle

eval panel(0.65, 3.3, 2.75 + 2*extra, 4.28 + 2*extra)
set key at screen 0.12, from_top(2.5 + extra)
set logscale x
set xrange [4:4500]; set yrange [*:1]; set ytics 1e-15, 1e3
set format x '10^{%T}'
set xlabel '{/:Italic k}'
plot data using (of('triangle', 3)):4 with points pt 7 ps 0.25 lc rgb green \
         title sprintf('triangle, {/:Italic ε} = %s: {/:Italic k}^{−%s}', narrow_scale, triangle_slope), \
     for [i = 1:own] data using (of('own', 3)):4 with points pt 11 ps 0.35 lc rgb purple title own_title noenhanced, \
     data using (of('triangle_fit', 3)):4 with lines lc rgb black notitle
unset multiplot
