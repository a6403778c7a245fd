#include "figures/drawing/drawing.hpp"

#include "figures/drawing/gnuplot.hpp"
#include "numerics/core/call.hpp"
#include "numerics/core/files.hpp"
#include "numerics/numbers/precision.hpp"
#include "numerics/parallel/parallel.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <boost/algorithm/string/replace.hpp>
#include <map>
#include <regex>

namespace scalelaw::figures {
namespace {

using numerics::InputError;

constexpr std::string_view shared_style =
#include "figures/drawing/style.gp.inc"
    ;

/// All of a script but the variables `type`, `data` and `picture`.
std::string drawing_commands(const Figure& figure, const Table& data) {
    std::string labels;
    for (const auto& [variable, text] : data.labels()) {
        labels += fmt::format("{} = {}\n", variable, gnuplot_string(text));
    }
    // librsvg drops a space beside a change of font, unless a joiner of no width stands between them.
    const std::string before = boost::replace_all_copy(std::string(figure.script), " {/:", " \u2060{/:");
    return fmt::format(
        "{}\n{}\n{}", labels, shared_style,
        std::regex_replace(before, std::regex(R"((\{/:[^}]*\}(_\w|[_^]\{[^}]*\})?) )"), "$1\u2060 "));
}

void require_picture_type(std::string_view type) {
    if (type != "svg" && type != "pdf" && type != "png") {
        throw InputError(fmt::format("--type must be svg, pdf or png, not '{}'", type));
    }
}

void prepare_folder(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (!error && access(folder.c_str(), W_OK | X_OK) != 0) {
        error.assign(errno, std::generic_category());
    }
    if (error) {
        throw InputError(
            fmt::format("cannot write to the folder '{}': {}", folder.string(), error.message()));
    }
}

} // namespace

Table data_of(const Figure& figure, const Inputs& inputs) {
    const numerics::WorkingPrecision precision(40);
    return figure.compute(inputs);
}

std::string picture_of(const Figure& figure, const Table& data, std::string_view type) {
    require_picture_type(type);
    // Every line of the data has a comma, so none can end the block.
    std::string picture = run_gnuplot(fmt::format("$rows << END\n{}END\ndata = '$rows'\ntype = '{}'\n{}",
                                                  data.csv(), type, drawing_commands(figure, data)));
    if (picture.empty()) {
        throw std::runtime_error("gnuplot drew nothing for the figure " + figure.name);
    }
    return picture;
}

std::string script_of(const Figure& figure, const Table& data, std::string_view type) {
    require_picture_type(type);
    return fmt::format("# In this folder: gnuplot {0}.gp, or gnuplot -e \"type='pdf'\" {0}.gp\n"
                       "# `scalelaw figures` replaces this file, so restyle a copy.\n"
                       "if (!exists('type')) {{ type = '{1}' }}\n"
                       "data = '{0}.csv'\npicture = '{0}.'.type\n{2}",
                       figure.name, type, drawing_commands(figure, data));
}

std::vector<std::filesystem::path> write_figures(const std::vector<Figure>& figures, const Inputs& inputs,
                                                 const std::vector<std::string>& types,
                                                 const std::filesystem::path& folder) {
    std::for_each(types.begin(), types.end(), require_picture_type);
    require_gnuplot();
    prepare_folder(folder);

    numerics::Progress progress("figures", figures.size());
    const auto drawn = numerics::parallel_map(figures.size(), [&](std::size_t index) {
        const Figure& figure = figures[index];
        const Table data = data_of(figure, inputs);
        std::map<std::string, std::string> by_extension{{"csv", data.csv()},
                                                        {"gp", script_of(figure, data, types.at(0))}};
        for (const std::string& type : types) {
            by_extension[type] = picture_of(figure, data, type);
        }
        progress.advance();
        return by_extension;
    });

    std::vector<std::filesystem::path> paths;
    for (std::size_t index = 0; index < figures.size(); ++index) {
        for (const auto& [extension, content] : drawn[index]) {
            paths.push_back(folder / (figures[index].name + "." + extension));
            numerics::write_file(paths.back(), content);
        }
    }
    return paths;
}

} // namespace scalelaw::figures
