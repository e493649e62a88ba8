#include "MML/Slopes/SlopesReader.h"
#include "MML/Xml/XmlEditor.h"
#include "MapEditing/Release/Release.h"
#include "Platform/Disk.h"
#include "Scenario/ScenarioSources.h"

namespace talus {
namespace {

Bytes without_slopes(const std::string& path, ByteView mml) {
    if (!mentions_slopes(mml)) return mml.copy();
    XmlEditor text(path, mml);
    for (const XmlElement* element : slopes_elements(text.document())) text.remove(*element);
    return text.bytes();
}

std::string apple_double_path(const std::string& path) {
    return joined_path(folder_of(path), "._" + file_name_of(path));
}

}  // namespace

std::vector<std::pair<std::string, Bytes>> companion_files(const Scenario& scenario, const std::string& output) {
    const std::string& map = scenario.map().path();
    std::vector<std::pair<std::string, Bytes>> files;
    for (const auto& [from, to] :
         {std::pair(map + ".rsrc", output + ".rsrc"), std::pair(map + ".resources", output + ".resources"),
          std::pair(apple_double_path(map), apple_double_path(output))}) {
        if (is_file(from)) files.emplace_back(to, read_file(from));
    }
    const ScenarioSources& sources = scenario.sources();
    for (const std::optional<std::string>& path :
         {sources.files.shapes_patch_of(map), sources.files.sounds_patch_of(map), sources.files.physics_of(map),
          sources.map_mml_path}) {
        if (!path) continue;
        const std::string copy = without_extension(output) + path->substr(without_extension(*path).size());
        if (are_the_same_file(*path, copy)) continue;
        const Bytes contents = read_file(*path);
        files.emplace_back(copy, path == sources.map_mml_path ? without_slopes(*path, contents) : contents);
    }
    return files;
}

}  // namespace talus
