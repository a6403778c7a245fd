#include "queries/theory/contrast.hpp"

#include "numerics/numbers/decimal.hpp"
#include "theory/contrast/law.hpp"

namespace scalelaw::queries {

ContrastRequest ContrastRequest::from(const Arguments& arguments) {
    ContrastRequest request{arguments.required<Scale>(), arguments.required<decltype(degree)>()};
    arguments.fill(request.digits);
    return request;
}

ContrastResult contrast(const ContrastRequest& request) {
    return numerics::with_enough_precision(*request.digits, [&] {
        return ContrastResult{request,
                              rounded(theory::contrast(*request.scale, *request.degree), *request.digits),
                              rounded(theory::hidden_mass(*request.scale, *request.degree), *request.digits)};
    });
}

Json json_of(const ContrastResult& result) {
    return {{"scale", numerics::exact_text(*result.request.scale)},
            {"degree", *result.request.degree},
            {"contrast", result.contrast},
            {"hidden_mass", result.hidden_mass},
            {"evidence", name_of(numerics::weakest_of(result.contrast, result.hidden_mass))}};
}

} // namespace scalelaw::queries
