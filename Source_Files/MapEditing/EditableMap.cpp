#include "MapEditing/EditableMap.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "Files/Map/LevelReader.h"
#include "Files/Wad/Wad.h"
#include "MapEditing/SlopesText/SameSlopes.h"
#include "MapEditing/SlopesText/SideFile.h"
#include "MapEditing/SlopesText/SplitByLevel.h"
#include "Platform/Disk.h"
#include "Platform/MacForks.h"
#include "map/OutputFiles.h"
#include "map/Subcommand.h"
#include "map/Workload.h"

namespace talus {
namespace {

constexpr std::string_view scripts_tag = "MMLS";
constexpr int script_count_size = 2;
constexpr int script_name_size = 66;
/// Flags, the name, and the length.
constexpr int script_header_size = 4 + script_name_size + 4;

/// Where each script's header is, and last where the scripts end.
std::vector<std::int64_t> script_starts(ByteView chunk) {
    std::vector<std::int64_t> starts{script_count_size};
    while (chunk.holds(starts.back(), script_header_size)) {
        const std::int64_t source = starts.back() + script_header_size;
        if (!chunk.holds(source, chunk.u32(source - 4))) break;
        starts.push_back(source + chunk.u32(source - 4));
    }
    return starts;
}

void replace_script(Bytes& chunk, std::int64_t header, ByteView source) {
    const ByteView old(chunk);
    const std::int64_t start = header + script_header_size;
    ByteWriter out;
    out.append(old.slice(0, start - 4, "a script")).i32(source.size()).append(source);
    chunk = out.append(old.from(start + old.u32(start - 4), "a script")).bytes();
}

void add_script(Bytes& chunk, std::string_view name, ByteView source) {
    const std::vector<std::int64_t> starts = script_starts(chunk);
    ByteWriter out;
    out.i16(count_of(starts));
    if (starts.size() > 1)
        out.append(ByteView(chunk).slice(script_count_size, starts.back() - script_count_size, "scripts"));
    chunk = out.i32(0).text(name, script_name_size).i32(source.size()).append(source).bytes();
}

/// What follows all of a wad's entries and its directory. Editors leave the end of an older, longer file there.
ByteView tail_of(ByteView file) {
    std::int64_t used = 0;
    const auto note = [&](ByteView part) {
        used = std::max<std::int64_t>(used, part.begin() - file.begin() + part.size());
    };
    for (const WadEntry& entry : parse_wad(file).entries) {
        note(entry.summary);
        for (const WadChunk& chunk : entry.chunks) note(chunk.payload);
    }
    return file.from(used, "the file");
}

void edit_entries(const std::vector<SlopesBlock>& blocks, const std::function<void(const SlopesEntry&)>& edit) {
    for (const SlopesBlock& block : blocks) std::ranges::for_each(block.entries, std::cref(edit));
}

}  // namespace

EditableMap::EditableMap(const ScenarioOptions& choice, Warnings& warnings, std::optional<int> only_level)
    : scenario_(choice, warnings),
      has_slopes_(!choice.without_slopes),
      file_(read_file(scenario_.map().path())),
      data_(unwrap_mac_file(file_).data) {
    const std::vector<int> numbers = chosen_levels(scenario_.map(), only_level);
    limit_total_surfaces(scenario_, numbers);
    // Messages name the user's own files and lines only here, before any text has moved.
    for (const int number : numbers) scenario_.level(number, warnings);
    if (has_slopes_) side_file_ = gather_side_file(scenario_);
    if (!side_file_) return;
    parsed_.emplace(*side_file_, SlopesSource::side_file, scenario_.map());
    if (const std::string path = scenario_.slopes_paths().front(); is_file(path)) {
        if (Bytes own = read_file(path); own != *side_file_ && is_enough_alone(own)) {
            side_file_ = std::move(own);
            parsed_.emplace(*side_file_, SlopesSource::side_file, scenario_.map());
        }
    }
    accept_comments_.emplace(*side_file_, scenario_.map().level_numbers().size() > 1);
}

/// An earlier run has gathered the other sources into it, and they must not be added again.
bool EditableMap::is_enough_alone(ByteView own_side_file) {
    const MapFile& map = scenario_.map();
    ParsedSlopes own(own_side_file, SlopesSource::side_file, map);
    const check::AcceptComments own_comments(own_side_file, map.level_numbers().size() > 1);
    const check::AcceptComments all_comments(*side_file_, map.level_numbers().size() > 1);
    return std::ranges::all_of(map.level_numbers(), [&](int number) {
        Level alone = embedded_level(number);
        own.apply(number, alone);
        return adds_nothing(alone, level(number)) &&
               check::is_subset_of(all_comments.for_level(number), own_comments.for_level(number));
    });
}

void EditableMap::for_each_level(std::span<const int> numbers, const std::function<void(int)>& step) const {
    for (const int number : numbers) {
        try {
            show_progress(fmt::format("level {}", number));
            step(number);
        } catch (const FormatError& error) {
            throw InputError({scenario_.map().path()}, fmt::format("level {}: {}", number, error.what()),
                             "Use a larger --step for stairs, or split the level in two.");
        }
    }
    show_progress("");
}

void EditableMap::commit_edits() {
    if (std::exchange(edited_blocks_, {}).empty()) return;
    Bytes edited = parsed_->text().bytes();
    if (edited == *side_file_) return;
    side_file_ = std::move(edited);
    parsed_.emplace(*side_file_, SlopesSource::side_file, scenario_.map());
}

ParsedSlopes* EditableMap::side_file_for(int number) {
    if (!parsed_) return nullptr;
    const auto is_edited = [&](const XmlElement* block) { return edited_blocks_.contains(block); };
    if (std::ranges::any_of(parsed_->blocks_for(number), is_edited)) commit_edits();
    return &*parsed_;
}

LevelRecords& EditableMap::records(int number) {
    return records_.try_emplace(number, scenario_.map().entry(number)).first->second;
}

Level EditableMap::flat_level(int number) {
    return read_level(records(number).entry(), scenario_.map().is_marathon_1());
}

std::vector<EditableMap::Script> EditableMap::scripts_with_slopes(int number) {
    std::vector<Script> scripts;
    const ByteView chunk = records(number).entry().payload(scripts_tag);
    const std::vector<std::int64_t> starts = script_starts(chunk);
    for (std::size_t i = 0; has_slopes_ && i + 1 < starts.size(); ++i) {
        const std::int64_t start = starts[i] + script_header_size;
        const ByteView source = chunk.slice(start, starts[i + 1] - start, "a script");
        if (holds_slopes(source)) scripts.push_back({starts[i], source.copy()});
    }
    return scripts;
}

Level EditableMap::embedded_level(int number) {
    Warnings given_at_first;
    const auto [resources, is_new] = resource_slopes_.try_emplace(number);
    if (is_new && has_slopes_) {
        for (SourcedSlopes& one : scenario_.slopes(number, given_at_first)) {
            if (one.slopes.file.starts_with(scenario_.map().path() + " (TEXT"))
                resources->second.push_back(std::move(one));
        }
    }
    Level level = flat_level(number);
    for (const SourcedSlopes& one : resources->second)
        apply_slopes(one.slopes, one.source, scenario_.map(), number, level, given_at_first);
    for (const Script& script : scripts_with_slopes(number))
        ParsedSlopes(script.source, SlopesSource::embedded, scenario_.map()).apply(number, level);
    return level;
}

Level EditableMap::level(int number) {
    Level level = embedded_level(number);
    if (ParsedSlopes* const side_file = side_file_for(number)) side_file->apply(number, level);
    return level;
}

std::vector<check::AcceptRule> EditableMap::accept_rules(int number) {
    std::vector<check::AcceptRule> all =
        accept_comments_ ? accept_comments_->for_level(number) : std::vector<check::AcceptRule>{};
    for (const EmbeddedScript& script : scenario_.map().embedded_mml(number)) {
        const std::vector<check::AcceptRule> own = check::AcceptComments(script.source, false).for_level(number);
        all.insert(all.end(), own.begin(), own.end());
    }
    return all;
}

void EditableMap::edit_slopes(int number, const Level& flat, const std::function<void(const SlopesEntry&)>& edit) {
    Level level = flat;
    std::vector<Script> scripts = scripts_with_slopes(number);
    for (Script& script : scripts) {
        ParsedSlopes parsed(script.source, SlopesSource::embedded, scenario_.map());
        edit_entries(parsed.apply(number, level), edit);
        script.source = parsed.text().bytes();
    }
    if (ParsedSlopes* const side_file = side_file_for(number)) {
        const std::vector<SlopesBlock> blocks = side_file->apply(number, level);
        edit_entries(blocks, edit);
        for (const SlopesBlock& block : blocks) edited_blocks_.insert(&block.element);
    }
    // From the last, since each moves those after it.
    std::reverse(scripts.begin(), scripts.end());
    for (const Script& script : scripts)
        replace_script(records(number).chunk(scripts_tag), script.header, script.source);
}

void EditableMap::embed_side_file() {
    if (!side_file_) return;
    commit_edits();
    for (const auto& [number, part] : parts_by_level(*side_file_, scenario_.map())) {
        const std::vector<Script> scripts = scripts_with_slopes(number);
        const auto comments_of = [](ByteView text) { return check::AcceptComments(text, false).for_level(0); };
        if (scripts.empty() || !adds_nothing(embedded_level(number), level(number)) ||
            !check::is_subset_of(comments_of(part), comments_of(scripts.back().source)))
            add_script(records(number).chunk(scripts_tag), "Slopes", part);
    }
}

Bytes EditableMap::data_fork() const {
    std::vector<WadEntry> changed;
    for (const auto& [number, level] : records_) {
        if (level.differs_from(scenario_.map().entry(number))) changed.push_back(level.entry());
    }
    if (changed.empty()) return data_;
    return ByteWriter().append(replace_wad_entries(data_, changed)).append(tail_of(data_)).bytes();
}

Bytes EditableMap::map_file() const {
    const Bytes data = data_fork();
    return data == data_ ? file_ : replace_data_fork(file_, data);
}

std::optional<Bytes> EditableMap::side_file() {
    if (!side_file_) return std::nullopt;
    commit_edits();
    const Bytes data = data_fork();
    return tied_to(*side_file_, parse_wad(data).checksum, scenario_.map());
}

}  // namespace talus
