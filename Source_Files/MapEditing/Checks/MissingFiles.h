// Reports missing files that MML, level scripts and plugins name. That includes files that only Aleph One loads,
// since a release is for both engines.
#pragma once

#include <functional>
#include <span>

#include "MML/Xml/Xml.h"
#include "MapEditing/Findings/Finding.h"

namespace talus::check {

/// The folders that a document's file names are resolved in, and how a miss is reported.
struct SearchPath {
    std::vector<std::string> folders;
    /// Describes the folders in messages: "the scenario's folder".
    std::string owner;
    Severity severity = Severity::error;
    std::optional<int> level;
};

/// Checks textures, models, shaders, sounds, fonts, music, movies and loading screens.
void check_named_files(const XmlDocument& document, const SearchPath& search, Report& report);

/// Checks the data files that string set 129 names. The last document to name one wins.
void check_data_files(std::span<const XmlDocument> documents, const std::string& folder, bool with_map,
                      Report& report);

/// Checks the TEXT resources that a level script runs.
void check_text_resources(const XmlDocument& script, const std::function<bool(int)>& exists, Report& report);

/// Checks every plugin under a scenario's folder, active or not, and its MML.
void check_plugins(const std::string& scenario_folder, Report& report);

}  // namespace talus::check
