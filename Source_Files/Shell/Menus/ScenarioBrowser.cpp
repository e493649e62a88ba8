// The file browser in which the player locates a scenario.
#include "Game/Saves/ScenarioSearch.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "Shell/Menus/MenuPages.h"

namespace talus {
namespace {

/// Shortens a long path from the front, since its end matters most and labels are clipped at the end.
std::string last_part_of(const std::string& path) {
    constexpr std::size_t max_bytes = 60;
    const std::size_t start = path.size() > max_bytes ? path.find('/', path.size() - max_bytes) : 0;
    return start == 0 || start == std::string::npos ? decode_text(ByteView(path))
                                                    : "…" + decode_text(ByteView(path.substr(start)));
}

}  // namespace

DialogButton MenuPages::find_scenario_button(const std::string& folder,
                                             const std::function<void(const std::string&)>& then) {
    return {"Find the scenario…", [this, folder, then] { browse(canonical_path(folder), then); }, true};
}

void MenuPages::browse(const std::string& folder, const std::function<void(const std::string&)>& then) {
    Menu menu{MenuStyle::wide, "Find the scenario", last_part_of(folder)};
    const auto add_choice = [&](std::string label, std::string value, const std::string& path) {
        const auto take = [this, path, then](int) {
            stack_.close();
            then(path);
        };
        menu.rows.push_back({.label = std::move(label), .choose = take, .value = std::move(value)});
    };
    const auto add_folder = [&](std::string label, const std::string& path) {
        const auto enter = [this, path, then](int) {
            stack_.close();
            browse(path, then);
        };
        menu.rows.push_back({.label = std::move(label), .choose = enter, .value = "Folder"});
    };
    const auto is_hidden = [](const std::string& path) { return file_name_of(path).starts_with('.'); };

    add_choice("Use this folder", "", folder);
    if (const std::string above = folder_of(folder); !above.empty()) add_folder("Up one folder", above);
    const std::vector<std::string> files = files_in(folder);
    for (const std::string& path : files) {
        if (has_map_file_name(path) && !is_hidden(path)) add_choice(utf8_file_name(path), "Map", path);
    }
    for (const std::string& path : folders_in(folder)) {
        if (!is_hidden(path)) add_folder(utf8_file_name(path), path);
    }
    // Maps from a Mac often have no extension.
    for (const std::string& path : files) {
        if (without_extension(path) == path && !has_map_file_name(path))
            add_choice(utf8_file_name(path), "File", path);
    }
    stack_.open([menu = std::move(menu)] { return menu; });
}

}  // namespace talus
