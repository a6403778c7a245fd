#include "python/conversions.hpp"

#include "numerics/core/errors.hpp"

#include <memory>
#include <nanobind/stl/string.h>

namespace scalelaw::python {

namespace nb = nanobind;

queries::Arguments arguments_of(const nb::dict& flags) {
    queries::Arguments::Values values;
    queries::Arguments::Profile profile;
    for (const auto& [key, given] : flags) {
        const auto flag = nb::cast<std::string>(key);
        if (flag == "profile") {
            // A handle, since copies are made without the GIL. The dictionary outlives the call.
            profile = [function = nb::handle(given)](double u, std::span<const double> parameters) {
                const nb::gil_scoped_acquire gil;
                nb::list rest;
                for (const double value : parameters) {
                    rest.append(value);
                }
                return nb::cast<double>(function(u, rest));
            };
            continue;
        }
        for (const nb::handle item : given) {
            const auto bytes = nb::cast<nb::bytes>(item);
            if (values[flag].emplace_back(bytes.c_str(), bytes.size()).contains('\0')) {
                throw numerics::InputError(flag + " holds a null character");
            }
        }
    }
    queries::Arguments arguments(std::move(values));
    arguments.profile = std::move(profile);
    return arguments;
}

numerics::Cloud cloud_of(const Matrix& matrix) {
    return Eigen::Map<const numerics::Cloud>(matrix.data(), static_cast<Eigen::Index>(matrix.shape(0)),
                                             static_cast<Eigen::Index>(matrix.shape(1)));
}

nb::object text_of(std::string_view bytes) {
    return nb::steal(PyUnicode_DecodeUTF8(bytes.data(), static_cast<Py_ssize_t>(bytes.size()), "replace"));
}

nb::object object_of(const queries::Json& json) {
    if (json.is_object()) {
        nb::dict entries;
        for (const auto& entry : json.items()) {
            entries[text_of(entry.key())] = object_of(entry.value());
        }
        return entries;
    }
    if (json.is_array()) {
        nb::list items;
        for (const queries::Json& item : json) {
            items.append(object_of(item));
        }
        return items;
    }
    if (json.is_string()) {
        return text_of(json.get_ref<const std::string&>());
    }
    if (json.is_number()) {
        return json.is_number_float()      ? nb::cast(json.get<double>())
               : json.is_number_unsigned() ? nb::cast(json.get<std::uint64_t>())
                                           : nb::cast(json.get<std::int64_t>());
    }
    return json.is_boolean() ? nb::cast(json.get<bool>()) : nb::none();
}

nb::list arrays_of(const numerics::Barcode& barcode) {
    nb::list arrays;
    for (const numerics::Diagram& diagram : barcode) {
        std::vector<double> ends;
        ends.reserve(2 * diagram.size() + 1);
        for (const numerics::Bar& bar : diagram) {
            ends.insert(ends.end(), {bar.birth, bar.death});
        }
        arrays.append(
            nb::ndarray<nb::numpy, double>(ends.data(), {diagram.size(), 2}).cast(nb::rv_policy::copy));
    }
    return arrays;
}

} // namespace scalelaw::python
