#include "Client/Preferences/PreferencesFile.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <utility>

#include "Core/Text.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "Platform/SafeWrite.h"
#include "Platform/SystemCalls.h"

namespace talus {

PreferencesFile::PreferencesFile(std::string path, Warnings& warnings) : path_(std::move(path)) {
    if (!is_file(path_)) return;
    try {
        last_written_ = last_seen_ = stored_ = parse_preferences(path_, decode_text(read_file(path_)), warnings);
    } catch (const InputError& error) {
        const std::string aside = unused_path(without_extension(path_) + " set aside", ".txt");
        const std::string fate = move_file(path_, aside)
                                     ? fmt::format("The file is now \"{}\".", file_name_of(aside))
                                     : "The file could not be set aside.";
        warnings.add({"Preferences"}, fmt::format("the usual ones are in use. {}\n{}", fate, error.what()));
    }
}

void PreferencesFile::save_changes(const Preferences& in_use) {
    if (std::exchange(last_seen_, in_use) == in_use) return;
    make_folder(folder_of(path_));
    const FolderLock lock(
        folder_of(canonical_path(path_)));  // Keeps other windows from writing until this one has.
    const Bytes on_disk = is_file(path_) ? read_file(path_) : Bytes{};
    const std::string old_text = decode_text(on_disk);
    std::string text = with_changes(path_, trimmed(old_text).empty() ? preferences_text({}) : old_text,
                                    user_changes_between(last_written_, in_use));
    if (text != old_text) {
        if (std::ranges::count(on_disk, '\r') > 0) boost::replace_all(text, "\n", "\r\n");
        write_files({{path_, ByteView(text)}});
    }
    last_written_ = in_use;
}

}  // namespace talus
