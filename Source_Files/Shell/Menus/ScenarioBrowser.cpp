// The menu in which a player walks through folders to a scenario.
#include "Game/Saves/ScenarioSearch.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "Shell/Menus/MenuPages.h"

namespace talus {
namespace {

/// The end of a path says the most, and a label is cut short at its end.
std::string last_part_of(const std::string& path) {
    constexpr std::size_t most_bytes = 60;
    const std::size_t start = path.size() > most_bytes ? path.find('/', path.size() - most_bytes) : 0;
    return start == 0 || start == std::string::npos ? decode_text(ByteView(path))
                                                    : "…" + decode_text(ByteView(path.substr(start)));
}

}  // namespace

Offer MenuPages::offer_to_find_scenario(const std::string& folder,
                                        const std::function<void(const std::string&)>& then) {
    return {"Find the scenario…", [this, folder, then] { browse(canonical_path(folder), then); }, true};
}

void MenuPages::browse(const std::string& folder, const std::function<void(const std::string&)>& then) {
    Menu menu{MenuShape::wide, "Find the scenario", last_part_of(folder)};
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
        if (is_named_as_a_map(path) && !is_hidden(path)) add_choice(stored_name_of(path), "Map", path);
    }
    for (const std::string& path : folders_in(folder)) {
        if (!is_hidden(path)) add_folder(stored_name_of(path), path);
    }
    // Maps from a Mac often have no extension.
    for (const std::string& path : files) {
        if (without_extension(path) == path && !is_named_as_a_map(path))
            add_choice(stored_name_of(path), "File", path);
    }
    stack_.open([menu = std::move(menu)] { return menu; });
}

}  // namespace talus
