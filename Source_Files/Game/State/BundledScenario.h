// Locates the scenario that is installed with the program.
#pragma once

#include <memory>
#include <string>

#include "Scenario/Scenario.h"

namespace talus {

/// The path of `relative` from the folder that holds the running program.
std::string installed_path(const std::string& relative);
/// Where the bundled scenario's folder should be.
std::string bundled_folder_path();
/// The same path, but throws InputError if the folder is missing.
std::string bundled_folder();
/// Opens `options.path`, or the bundled scenario if that is empty. Throws InputError.
std::shared_ptr<const Scenario> open_scenario(ScenarioOptions options, Warnings& warnings);

}  // namespace talus
