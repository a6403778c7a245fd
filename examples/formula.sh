#!/bin/sh
# A family as a formula: first one profile, then the best of its kind, then that against the others.
set -eu
scalelaw=${SCALELAW:-scalelaw}

"$scalelaw" family --formula "(1-u^2)^4" --scale 0.1 --mass 1e-6
"$scalelaw" family --formula "(1-u^2)^p" --param p=2:40 --scale 0.1 --mass 1e-6
"$scalelaw" families gaussian kaiser-bessel --formula "(1-u^2)^p" --param p=2:40 --name power --mass 1e-6
