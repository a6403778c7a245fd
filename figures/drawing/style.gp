# The style of all figures: one column wide, with text of about 8 points.
width = 3.4 # inches
set encoding utf8
set minussign
set datafile separator comma

# `eval page(HEIGHT)` opens a picture of that many inches.
svg(h) = sprintf("svg size %.0f,%.0f font 'sans-serif,15.5' linewidth 1.4", 150*width, 150*h)
pdf(h) = sprintf("pdfcairo size %f,%f font 'sans-serif,7.5' fontscale 0.75 linewidth 0.9 pointscale 0.62", width, h)
png(h) = sprintf("pngcairo size %.0f,%.0f font 'sans-serif,7.5' fontscale 3.1 linewidth 2.8 pointscale 3", 300*width, 300*h)
page(h) = sprintf("height = %f; set terminal %s enhanced background 'white'", h, \
                  type eq 'svg' ? svg(h) : type eq 'pdf' ? pdf(h) : png(h)) . (exists('picture') ? "; set output picture" : "")

# `eval panel(...)` places the next plot, in inches from the left and from the top.
panel(l, r, t, b) = sprintf("set margins screen %f, screen %f, screen %f, screen %f", l/width, r/width, 1 - b/height, 1 - t/height)
from_top(inches) = 1 - inches/height

# Column c in the rows of one series.
of(series, c) = strcol(1) eq series ? column(c) : NaN

# The palette of Okabe and Ito, which stays distinct under colour blindness. Marks and dashes differ too.
blue = '#0072B2'; vermilion = '#D55E00'; green = '#009E73'; purple = '#CC79A7'; orange = '#E69F00'
black = '#000000'; grey = '#707070'; shade = '#E8E8E8'

set border 3
set tics nomirror out scale 0.6, 0.3
# SVG sets its lines of text further apart than the other types do.
lift = type eq 'svg' ? 0.8 : 0.3
set xtics offset 0, 0.6*lift
set xlabel offset 0, lift
set ylabel offset lift, 0
set key Left reverse samplen 2 spacing (type eq 'svg' ? 0.95 : 1.15)
set style fill solid noborder
set pointsize 0.6
