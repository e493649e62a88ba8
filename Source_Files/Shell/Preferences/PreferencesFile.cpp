#include "Shell/Preferences/PreferencesFile.h"

#include <fmt/core.h>

#include <utility>

#include "Files/Disk.h"
#include "Files/Writing.h"
#include "Files/Encoding.h"
#include "Files/Housekeeping.h"

namespace talus {

PreferencesFile::PreferencesFile(std::string path, Warnings& warnings) : path_(std::move(path)) {
    if (!is_file(path_)) return;
    try {
        last_seen_ = stored_ = parse_preferences(path_, decode_text(read_file(path_)));
    } catch (const InputError& error) {
        const std::string aside = unused_path(without_extension(path_) + " set aside", ".txt");
        const std::string fate = move_file(path_, aside)
                                     ? fmt::format("The file is now \"{}\".", file_name_of(aside))
                                     : "The file could not be set aside.";
        warnings.add({"Preferences"}, fmt::format("the usual ones are in use. {}\n{}", fate, error.what()));
    }
}

void PreferencesFile::keep(const Preferences& in_use) {
    const Preferences before = std::exchange(last_seen_, in_use);
    if (before == in_use) return;
    const auto follow = [&](auto member) {
        if (member != nullptr && in_use.*member != before.*member) stored_.*member = in_use.*member;
    };
    for (const Preference& preference : preference_table()) {
        follow(preference.flag);
        follow(preference.number);
    }
    follow(&Preferences::bindings);
    follow(&Preferences::window_size);
    make_folder(folder_of(path_));
    const std::string text = preferences_text(stored_);
    write_files({{path_, ByteView(text)}});
}

}  // namespace talus
