// Finds the files that MML, level scripts and plugins name, and reports those that are not there. That includes
// what only Aleph One would load, since a release is for both engines.
#pragma once

#include <functional>
#include <span>

#include "MML/Xml/Xml.h"
#include "MapEditing/Findings/Finding.h"

namespace talus::check {

/// Where the names in a document are looked for.
struct Search {
    std::vector<std::string> folders;
    /// "the scenario"
    std::string owner;
    Severity severity = Severity::error;
    std::optional<int> level;
};

/// Textures, models, shaders, sounds, fonts, music, movies and loading screens.
void check_named_files(const XmlDocument& document, const Search& search, Report& report);

/// The data files of string set 129, as the last of the documents to name each has them.
void check_data_files(std::span<const XmlDocument> documents, const std::string& folder, bool with_map,
                      Report& report);

/// The TEXT resources that a level script runs.
void check_text_resources(const XmlDocument& script, const std::function<bool(int)>& exists, Report& report);

/// Every plugin under a scenario's folder, active or not, and its MML.
void check_plugins(const std::string& scenario_folder, Report& report);

}  // namespace talus::check
