#include "map/rewrite/Workpiece.h"

#include <algorithm>

#include "Files/Disk.h"
#include "Files/Forks.h"
#include "Files/LevelReader.h"
#include "Files/Rewrap.h"
#include "Files/WadPatch.h"
#include "MML/SlopesReader.h"
#include "map/rewrite/SideFile.h"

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
        for (const Chunk& chunk : entry.chunks) note(chunk.payload);
    }
    return file.from(used, "the file");
}

/// Applies a document to the level, and lets `edit` change it.
Bytes edited(const Bytes& source, SlopesSource kind, const MapFile& map, int number, Level& level,
             const std::function<void(const SlopesEntry&)>& edit) {
    Warnings given_at_first;
    XmlText text(kind == SlopesSource::embedded ? map.path() : slopes_path_for(map.path()), source);
    const std::vector<const XmlElement*> elements = slopes_elements(text.document());
    const std::vector<Slopes> all = read_slopes(text.document(), given_at_first);
    for (Index i = 0; i < count_of(all); ++i) {
        const std::vector<const XmlElement*> blocks = elements[i]->children_named("level");
        Index listed_block = none;
        std::vector<const XmlElement*> polygons;
        for (const AppliedSlopes::Entry& entry :
             apply_slopes(all[i], kind, map, number, level, given_at_first).entries) {
            if (std::exchange(listed_block, entry.block) != entry.block)
                polygons = blocks[entry.block]->children_named("polygon");
            edit({text, *polygons[entry.entry], all[i].levels[entry.block].polygons[entry.entry], entry.polygons});
        }
    }
    return text.bytes();
}

void apply_text(const Bytes& source, SlopesSource kind, const MapFile& map, int number, Level& level) {
    Warnings given_at_first;
    for (const Slopes& slopes : read_slopes(parse_xml(slopes_path_for(map.path()), source), given_at_first))
        apply_slopes(slopes, kind, map, number, level, given_at_first);
}

}  // namespace

Workpiece::Workpiece(const ScenarioChoice& choice, Warnings& warnings)
    : scenario_(choice, warnings),
      has_slopes_(!choice.without_slopes),
      file_(read_file(scenario_.map().path())),
      data_(unwrap(file_).data) {
    // Messages name the user's own files and lines only here, before any text has moved.
    for (const int number : scenario_.map().level_numbers()) scenario_.level(number, warnings);
    if (has_slopes_) side_file_ = gather_side_file(scenario_);
}

LevelRecords& Workpiece::records(int number) {
    return records_.try_emplace(number, scenario_.map().entry(number)).first->second;
}

Level Workpiece::flat_level(int number) {
    return read_level(records(number).entry(), scenario_.map().is_marathon_1());
}

std::vector<Workpiece::Script> Workpiece::scripts_with_slopes(int number) {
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

void Workpiece::apply_resource_slopes(int number, Level& level) const {
    Warnings given_at_first;
    for (const XmlDocument& document :
         has_slopes_ ? scenario_.mml(number, given_at_first) : std::vector<XmlDocument>{}) {
        if (!document.file.starts_with(scenario_.map().path() + " (TEXT") || slopes_elements(document).empty())
            continue;
        for (const SourcedSlopes& one : scenario_.slopes(number, given_at_first)) {
            if (one.slopes.file == document.file)
                apply_slopes(one.slopes, one.source, scenario_.map(), number, level, given_at_first);
        }
    }
}

Level Workpiece::level(int number) {
    Level level = flat_level(number);
    apply_resource_slopes(number, level);
    for (const Script& script : scripts_with_slopes(number))
        apply_text(script.source, SlopesSource::embedded, scenario_.map(), number, level);
    if (side_file_) apply_text(*side_file_, SlopesSource::side_file, scenario_.map(), number, level);
    return level;
}

void Workpiece::edit_slopes(int number, const Level& flat, const std::function<void(const SlopesEntry&)>& edit) {
    Level level = flat;
    std::vector<Script> scripts = scripts_with_slopes(number);
    for (Script& script : scripts)
        script.source = edited(script.source, SlopesSource::embedded, scenario_.map(), number, level, edit);
    if (side_file_) side_file_ = edited(*side_file_, SlopesSource::side_file, scenario_.map(), number, level, edit);
    // From the last, since each moves those after it.
    std::reverse(scripts.begin(), scripts.end());
    for (const Script& script : scripts)
        replace_script(records(number).chunk(scripts_tag), script.header, script.source);
}

void Workpiece::embed_side_file() {
    for (const int number : side_file_ ? scenario_.map().level_numbers() : std::vector<int>{}) {
        const std::optional<Bytes> part = part_for_level(*side_file_, scenario_.map(), number, flat_level(number));
        const std::vector<Script> scripts = scripts_with_slopes(number);
        if (part && (scripts.empty() || scripts.back().source != *part))
            add_script(records(number).chunk(scripts_tag), "Slopes", *part);
    }
}

Bytes Workpiece::data_fork() const {
    std::vector<WadEntry> changed;
    for (const auto& [number, level] : records_) {
        if (level.differs_from(scenario_.map().entry(number))) changed.push_back(level.entry());
    }
    if (changed.empty()) return data_;
    return ByteWriter().append(with_entries(data_, changed)).append(tail_of(data_)).bytes();
}

Bytes Workpiece::map_file() const {
    const Bytes data = data_fork();
    return data == data_ ? file_ : with_data_fork(file_, data);
}

std::optional<Bytes> Workpiece::side_file() const {
    if (!side_file_) return std::nullopt;
    const Bytes data = data_fork();
    return tied_to(*side_file_, parse_wad(data).checksum, scenario_.map());
}

}  // namespace talus
