#pragma once

#include "cli/commands/command.hpp"

// One function a command.

namespace scalelaw::cli {

// The paper's claims.
Command verify_command();
Command list_command();
Command explain_command();
Command figures_command();

// Its theory.
Command shells_command();
Command contrast_command();
Command degree_command();
Command resolve_command();

// Test-function families.
Command family_command();
Command spectrum_command();
Command families_command();

// Point clouds.
Command barcode_command();

// Shift tests.
Command compare_command();
Command monitor_command();

} // namespace scalelaw::cli
