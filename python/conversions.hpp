#pragma once

#include "numerics/arrays/reader.hpp"
#include "numerics/persistence/barcode.hpp"
#include "queries/arguments/arguments.hpp"
#include "queries/output/json.hpp"

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

namespace scalelaw::python {

using Matrix = nanobind::ndarray<const double, nanobind::ndim<2>, nanobind::c_contig, nanobind::device::cpu>;

/// Lists of bytes by flag. The key "profile" may hold a function of u and of the parameters' values.
queries::Arguments arguments_of(const nanobind::dict& flags);

numerics::Cloud cloud_of(const Matrix& matrix);

/// Dictionaries, lists, numbers, text and None.
nanobind::object object_of(const queries::Json& json);

/// Bytes that are not UTF-8 become U+FFFD, as in the program's JSON.
nanobind::object text_of(std::string_view bytes);

/// A (k, 2) array for each dimension.
nanobind::list arrays_of(const numerics::Barcode& barcode);

} // namespace scalelaw::python
