#include "map/OutputFiles.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "MapEditing/SlopesText/ChecksumStamp.h"
#include "Platform/Disk.h"
#include "Platform/Rollback.h"
#include "Platform/SafeWrite.h"
#include "map/Subcommand.h"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace talus {
namespace {

bool is_map(const std::string& path) {
    try {
        return !MapFile(path).level_numbers().empty();
    } catch (const InputError&) {
        return false;
    }
}

/// The maps whose own slopes file has exactly this name.
std::vector<std::string> maps_that_use(const std::string& slopes_path) {
    std::vector<std::string> maps = files_in(folder_of(slopes_path));
    std::erase_if(maps, [&](const std::string& path) {
        return file_name_of(slopes_path_for(path)) != file_name_of(slopes_path) || !is_map(path);
    });
    return maps;
}

/// Why the slopes file beside `map` needs a backup. Empty if it is that map's untouched output from an earlier run.
std::optional<std::string> reason_to_keep_slopes(const std::string& path, const std::string& map) {
    const Bytes slopes = read_file(path);
    const auto is_written_for = [&](const std::string& other) {
        return with_stamp(slopes, read_file(other)) == slopes;
    };
    const bool is_own = is_file(map) && is_written_for(map);
    for (const std::string& other : maps_that_use(path)) {
        if (!are_the_same_file(other, map) && (!is_own || is_written_for(other)))
            return fmt::format("{} uses it too", file_name_of(other));
    }
    if (!matches_its_stamp(slopes)) return "it was edited, or written by another program";
    if (!is_own) return "it was written for another map, or its map has since been edited or moved";
    return std::nullopt;
}

}  // namespace

void OutputFiles::add(const std::string& path, Bytes contents) {
    others_.push_back({path, std::move(contents)});
}

void OutputFiles::add_map(const std::string& path, Bytes contents) {
    map_ = {path, std::move(contents)};
}

/// The map comes last, so that a new one never stands beside old slopes.
std::vector<OutputFiles::Output> OutputFiles::in_order() const {
    std::vector<Output> outputs = others_;
    if (map_ && !in_place_) {
        const std::string slopes_path = slopes_path_for(map_->path);
        const auto slopes =
            std::ranges::find_if(outputs, [&](const Output& output) { return output.path == slopes_path; });
        const bool has_slopes = slopes != outputs.end();
        if (has_slopes) slopes->contents = with_stamp(*slopes->contents, *map_->contents);
        // A map takes its slopes file in any letter case, and the exact name first.
        const std::optional<std::string> found =
            find_in(folder_of(slopes_path), file_name_of(slopes_path), NameMatch::encoding_and_case);
        if (found && is_file(*found) &&
            (!has_slopes || (!are_the_same_file(*found, slopes_path) && maps_that_use(*found).empty())))
            outputs.push_back({*found, std::nullopt});
    }
    if (map_) outputs.push_back(*map_);
    return outputs;
}

std::optional<std::string> OutputFiles::reason_to_keep(const Output& output) const {
    if (!is_file(output.path) || (map_ && output.path == map_->path)) return std::nullopt;
    if (output.contents && differs_only_by_stamp(*output.contents, read_file(output.path))) return std::nullopt;
    if (map_ && (!output.contents || output.path == slopes_path_for(map_->path)))
        return reason_to_keep_slopes(output.path, map_->path);
    if (map_ || others_.size() > 1) return "it held something else";
    const std::vector<std::string> maps = maps_that_use(output.path);
    if (maps.empty()) return std::nullopt;
    return fmt::format("it held the slopes of {}", file_name_of(maps.front()));
}

void OutputFiles::write(Warnings& warnings) const {
    if (map_ && is_stream(map_->path)) {
        write_files({{map_->path, *map_->contents}});
        if (!others_.empty())
            warnings.add({map_->path}, "this is a pipe or a device, so no side file is written beside it");
        return;
    }
    if (map_) roll_back_interrupted_write(slopes_path_for(map_->path), warnings);
    std::vector<Output> outputs = in_order();
    if (in_place_) {
        std::erase_if(outputs, [](const Output& output) {
            return is_file(output.path) && read_file(output.path) == output.contents;
        });
    } else {
        // Files that would not change are written all the same, since build systems go by their dates.
        std::vector<std::string> paths;
        paths.reserve(outputs.size());
        for (const Output& output : outputs)
            paths.push_back(joined_path(output.path == "-" ? "." : "", output.path));
        check_output_paths(paths, inputs_,
                           offers_in_place_ ? "Give -o another name, or use --in-place, which keeps a backup."
                                            : "Give -o another name.");
    }

    std::vector<FileToWrite> files;
    std::vector<Diagnostic> notices;
    for (const Output& output : outputs) {
        const std::optional<std::string> reason = in_place_ ? std::nullopt : reason_to_keep(output);
        FileToWrite& file = files.emplace_back(FileToWrite{.path = output.path, .is_deleted = !output.contents});
        if (output.contents) file.contents = *output.contents;
        if (reason || (in_place_ && is_file(output.path))) file.backup = unused_backup_path(output.path);
        if (!reason) continue;
        notices.push_back({{output.path},
                           fmt::format("{}, so it is kept as {}{}", *reason, file_name_of(file.backup),
                                       file.is_deleted ? "; the new map does not use it" : "")});
    }
    write_files(files);
    for (const Diagnostic& notice : notices) warnings.add(notice.place, notice.text);
}

std::vector<std::string> input_files_of(const Scenario& scenario, const ScenarioOptions& choice) {
    std::vector<std::string> inputs = scenario.input_paths();
    if (!choice.without_slopes) return inputs;
    // The plugin that `ramps` wrote holds only slopes, so --no-slopes leaves it unused, and free to be made afresh.
    std::erase_if(inputs, [](const std::string& path) {
        const std::string name = file_name_of(path);
        return (name == "Ramps.mml" || name == "Plugin.xml") && is_file(joined_path(folder_of(path), "Ramps.mml"));
    });
    return inputs;
}

void require_one_destination(const std::string& output, bool in_place) {
    if (output.empty() != in_place) throw UsageError("Give either -o OUT or --in-place.");
}

void show_progress(std::string_view doing) {
    if (isatty(fileno(stderr)) != 0) std::fputs(fmt::format("\r{:<40}\r", doing).c_str(), stderr);
}

}  // namespace talus
