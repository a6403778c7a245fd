#include "figures/plots/catalogue.hpp"

#include "figures/plots/plots.hpp"
#include "numerics/core/errors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fmt/ranges.h>
#include <functional>

namespace scalelaw::figures {
namespace {

using numerics::InputError;

std::string names_where(const std::function<bool(const Figure&)>& wanted) {
    std::vector<std::string> names;
    for (const Figure& figure : all_figures()) {
        if (wanted(figure)) {
            names.push_back(figure.name);
        }
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

void require_taker(const std::vector<Figure>& figures, std::string_view data,
                   const std::function<bool(const Figure&)>& taker) {
    if (std::ranges::none_of(figures, taker)) {
        throw InputError(fmt::format("only these figures show {}: {}", data, names_where(taker)));
    }
}

bool can_draw(const Figure& figure, const Inputs& inputs) {
    return figure.takes != Takes::embeddings || !inputs.settings.corpora.empty();
}

} // namespace

const std::vector<Figure>& all_figures() {
    static const std::vector<Figure> figures = {
        shell_ball_figure(),  fourier_decay_figure(),    shell_frontier_figure(), tradeoff_figure(),
        annulus_figure(),     legendre_fit_figure(),     contrast_figure(),       scale_law_figure(),
        place_width_figure(), fourier_constant_figure(), detectors_figure(),      bandwidth_figure(),
    };
    return figures;
}

std::vector<Figure> select_figures(const std::vector<std::string>& names, const Inputs& inputs) {
    for (const std::string& name : names) {
        if (names_where([&](const Figure& figure) { return figure.name == name; }).empty()) {
            throw InputError(fmt::format("there is no figure '{}'; the figures are {}", name,
                                         names_where([](const Figure&) { return true; })));
        }
    }
    std::vector<Figure> selected;
    for (const Figure& figure : all_figures()) {
        const bool named = std::ranges::contains(names, figure.name);
        if (named && !can_draw(figure, inputs)) {
            throw InputError(fmt::format("the figure {} needs --embeddings FILE --labels FILE", figure.name));
        }
        if (named || (names.empty() && can_draw(figure, inputs))) {
            selected.push_back(figure);
        }
    }
    if (inputs.family) {
        require_taker(selected, "your family",
                      [](const Figure& figure) { return figure.takes == Takes::optional_family; });
    }
    if (!inputs.settings.corpora.empty()) {
        require_taker(selected, "embeddings",
                      [](const Figure& figure) { return figure.takes == Takes::embeddings; });
    }
    if (inputs.scale) {
        require_taker(selected, "a --scale", &Figure::has_scale);
    }
    if (inputs.mass) {
        require_taker(selected, "a --mass", &Figure::has_mass);
    }
    return selected;
}

} // namespace scalelaw::figures
