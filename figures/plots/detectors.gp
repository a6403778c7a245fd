count = int(corpora)
top = 0.12 + 0.16*count
rows = 9*(0.15 + 0.05*count)
eval page(top + rows + 0.47)
eval panel(1.45, 3.27, top, top + rows)
set key at screen 0.02, from_top(0.04) left top samplen 1.5
set xrange [0.48:1.02]; set yrange [9.5:0.5]
set xtics 0.1 format '%.1f'
set ytics scale 0 ('covariance drift' 1, 'Mahalanobis, mean {/:Italic r}^2' 2, 'Mahalanobis, mean {/:Italic r}' 3, \
    '{/:Italic k}-NN distance' 4, 'kurtosis' 5, 'MMD, median {/:Italic σ}' 6, 'MMD, matched {/:Italic σ}' 7, \
    'first landscape' 8, 'total persistence' 9)
set for [row = 1:9:2] object row rectangle from graph 0, first row - 0.5 to graph 1, first row + 0.5 \
    behind fillcolor rgb shade fillstyle solid noborder
set errorbars 0
set xlabel 'AUC'
colours = blue.' '.vermilion.' '.green.' '.purple.' '.orange.' '.black
plot for [i = 1:count] data using ($2 == i ? $5 : NaN):($4 + 0.8*((i - 0.5)/count - 0.5)):6:7 with xerrorbars \
     pt 5 + 2*(i % 5) ps 0.45 lc rgb word(colours, 1 + (i - 1) % 6) title value('name_'.i) noenhanced
