#include "MapEditing/EditableMap.h"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

#include "MapEditing/SlopesText/JoinAndSplit.h"
#include "Platform/Disk.h"
#include "Platform/MacForks.h"
#include "Scenario/LevelSelection.h"

namespace talus {
namespace {

/// The bytes after a wad's entries and directory. Map editors leave the end of an older, longer file there.
ByteView trailing_bytes_of(ByteView file) {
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

std::vector<check::AcceptRule> accept_rules_in(ByteView script) {
    return check::AcceptComments(script, false).for_level(0);
}

auto fields_of(const SlopeSettings& rules) {
    return std::tie(rules.friction, rules.gravity, rules.runs_along_surface, rules.exact_projectiles,
                    rules.exact_pathing, rules.grips);
}

auto fields_of(const Motion& motion, const MotionTarget& target) {
    const MotionRules& rules = motion.rules;
    return std::tie(rules.trigger, rules.mode, rules.blocked, rules.source, motion.key_ticks, target.poses);
}

auto motions_by_surface(const Level& level) {
    std::map<std::pair<Index, SurfaceKind>, decltype(fields_of(Motion{}, MotionTarget{}))> motions;
    for (const Motion& motion : level.motions) {
        for (const MotionTarget& target : motion.targets)
            motions.emplace(std::pair(target.polygon, motion.surface), fields_of(motion, target));
    }
    return motions;
}

bool has_same_slopes(const FloorOrCeiling& part, const FloorOrCeiling& extended) {
    // `stairs` adds flat="keep" to its copy of a moving surface, but not to the file that the copy came from.
    return part.surface == extended.surface && part.is_shaped == extended.is_shaped &&
           (part.keeps_flat_height == extended.keeps_flat_height || (part.keeps_flat_height && part.is_animated));
}

/// Whether `extended`, which is `level` with more slopes applied, plays and flattens exactly as `level` does.
bool has_same_slopes(const Level& level, const Level& extended) {
    const auto is_same = [](const Polygon& a, const Polygon& b) {
        return has_same_slopes(a.floor, b.floor) && has_same_slopes(a.ceiling, b.ceiling) &&
               a.media_surface == b.media_surface && a.friction == b.friction;
    };
    return fields_of(level.slope_settings) == fields_of(extended.slope_settings) &&
           std::ranges::equal(level.polygons, extended.polygons, is_same) &&
           motions_by_surface(level) == motions_by_surface(extended);
}

}  // namespace

EditableMap::EditableMap(const ScenarioOptions& options, Warnings& warnings, std::optional<int> only_level)
    : scenario_(options, warnings),
      uses_slopes_(!options.without_slopes),
      original_file_(read_file(scenario_.map().path())),
      original_data_fork_(unwrap_mac_file(original_file_).data) {
    const std::vector<int> numbers = chosen_levels(scenario_.map(), only_level);
    limit_total_surfaces(scenario_, numbers);
    // Only now, before any text has moved, do messages name the user's own files and lines.
    for (const int number : numbers) terminals_[number] = scenario_.level(number, warnings).terminals;
    if (uses_slopes_) open_side_file();
}

void EditableMap::open_side_file() {
    const MapFile& map = scenario_.map();
    const auto open = [&](ByteView text) {
        side_file_.emplace(text, map);
        accept_comments_.emplace(text, map.level_numbers().size() > 1);
    };
    const std::optional<Bytes> gathered = gather_side_file(scenario_);
    if (!gathered) return;
    open(*gathered);
    const std::string path = scenario_.slopes_paths().front();
    if (!is_file(path)) return;
    // If an earlier run has gathered the other sources into the map's own side file, they must not be added again.
    if (const Bytes own = read_file(path); own != *gathered && has_all_slopes(own)) open(own);
}

/// Whether `candidate`, as the side file, gives every level the same slopes and accept rules as the present one.
bool EditableMap::has_all_slopes(ByteView candidate) {
    const MapFile& map = scenario_.map();
    SideFile file(candidate, map);
    const check::AcceptComments comments(candidate, map.level_numbers().size() > 1);
    return std::ranges::all_of(map.level_numbers(), [&](int number) {
        Level alone = level(number).with_embedded_slopes();
        file.apply(number, alone);
        return has_same_slopes(alone, level(number).sloped()) &&
               check::is_subset_of(accept_comments_->for_level(number), comments.for_level(number));
    });
}

EditableLevel& EditableMap::level(int number) {
    if (const auto found = levels_.find(number); found != levels_.end()) return found->second;
    EditableLevel::Sources sources{
        std::move(terminals_[number]), {}, uses_slopes_, side_file_ ? &*side_file_ : nullptr};
    Warnings already_reported;
    if (uses_slopes_) sources.read_only_slopes = scenario_.slopes(number, already_reported);
    // Only the slopes in the map's resource fork cannot be rewritten.
    std::erase_if(sources.read_only_slopes, [&](const SourcedSlopes& source) {
        return !source.slopes.file.starts_with(scenario_.map().path() + " (TEXT");
    });
    return levels_.try_emplace(number, scenario_.map(), number, std::move(sources)).first->second;
}

std::vector<check::AcceptRule> EditableMap::accept_rules(int number) const {
    std::vector<check::AcceptRule> rules;
    if (accept_comments_) rules = accept_comments_->for_level(number);
    for (const EmbeddedScript& script : scenario_.map().embedded_mml(number))
        std::ranges::copy(accept_rules_in(script.source), std::back_inserter(rules));
    return rules;
}

void EditableMap::embed_side_file() {
    if (!side_file_) return;
    for (const auto& [number, part] :
         parts_by_level(side_file_->bytes(scenario_.map().checksum()), scenario_.map())) {
        EditableLevel& target = level(number);
        const auto scripts = target.embedded_slopes();
        if (scripts.empty() || !has_same_slopes(target.with_embedded_slopes(), target.sloped()) ||
            !check::is_subset_of(accept_rules_in(part), accept_rules_in(scripts.rbegin()->second)))
            target.embed_slopes(part);
    }
}

Bytes EditableMap::data_fork() const {
    std::vector<WadEntry> changed;
    for (const auto& [number, edited] : levels_) {
        if (edited.has_changed_records()) changed.push_back(edited.records().entry());
    }
    if (changed.empty()) return original_data_fork_;
    return ByteWriter()
        .append(replace_wad_entries(original_data_fork_, changed))
        .append(trailing_bytes_of(original_data_fork_))
        .bytes();
}

Bytes EditableMap::map_file() const {
    const Bytes data = data_fork();
    return data == original_data_fork_ ? original_file_ : replace_data_fork(original_file_, data);
}

std::optional<Bytes> EditableMap::side_file() const {
    if (!side_file_) return std::nullopt;
    const Bytes data = data_fork();
    return side_file_->bytes(parse_wad(data).checksum);
}

}  // namespace talus
