#include "cli/commands/command_list.hpp"

#include "cli/commands/commands.hpp"

namespace scalelaw::cli {

std::vector<Command> all_commands() {
    return {
        // The paper's claims.
        verify_command(),
        list_command(),
        explain_command(),
        figures_command(),

        // Its theory.
        shells_command(),
        contrast_command(),
        degree_command(),
        resolve_command(),

        // Test-function families.
        family_command(),
        spectrum_command(),
        families_command(),

        // Point clouds.
        barcode_command(),

        // Shift tests.
        compare_command(),
        monitor_command(),
    };
}

} // namespace scalelaw::cli
