#include "Scenario/MmlFile.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "Core/Text.h"
#include "MML/Slopes/SlopesReader.h"

namespace talus {
namespace {

bool changes_nothing(const SlopeSettingChanges& rules) {
    return !rules.friction && !rules.gravity && !rules.runs_along_surface && !rules.exact_projectiles &&
           !rules.exact_pathing && rules.grips.empty();
}

void make_case_sensitive(XmlElement& element) {
    element.has_case_sensitive_words = true;
    for (XmlElement& child : element.children) make_case_sensitive(child);
}

void warn_of_other_sections(const XmlDocument& side_file, Warnings& warnings) {
    const auto warn_of_children = [&](const XmlElement& parent) {
        for (const XmlElement& element : parent.children) {
            if (element.name == "slopes" || element.name == "marathon") continue;
            warnings.add(
                {side_file.file, element.line},
                fmt::format("<{}> is skipped, since only <slopes> is read from a slopes file; other MML goes in "
                            "NAME.mml beside the map",
                            excerpt(element.name)));
        }
    };
    warn_of_children(side_file.top);
    for (const XmlElement* root : side_file.top.children_named("marathon")) warn_of_children(*root);
}

}  // namespace

XmlDocument parse_mml(const std::string& name, ByteView bytes, const Rules& rules, LegacyEncoding legacy) {
    XmlDocument document = parse_xml(name, bytes, legacy_encoding(rules, legacy));
    if (!rules.matches_names_loosely) make_case_sensitive(document.top);
    return document;
}

LegacyEncoding legacy_encoding(const Rules& rules, LegacyEncoding usual) {
    return rules.reads_windows_1252 ? usual : LegacyEncoding::first_release;
}

NameMatch file_name_match(const Rules& rules) {
    return rules.matches_names_loosely ? NameMatch::accents : NameMatch::any_case;
}

MmlFile::MmlFile(XmlDocument parsed, SlopesSource source)
    : document_(std::move(parsed)), source_(source), unread_(XmlDocument{document_.file}) {
    const auto take_slopes_from = [&](XmlElement& parent) {
        for (XmlElement& child : parent.children) {
            if (child.name == "slopes")
                unread_->top.children.push_back(std::exchange(child, {"slopes", child.line}));
        }
    };
    for (XmlElement& root : document_.top.children) {
        if (root.name == "marathon") take_slopes_from(root);
    }
    take_slopes_from(document_.top);
}

MmlFile::Element MmlFile::indexed(Slopes slopes, const MapFile& map, const Rules& rules) const {
    Element element{.blocks = std::exchange(slopes.levels, {})};
    element.header = std::move(slopes);
    if (is_for_another_map(element.header, source_, map)) return element;
    const NameMatch loosest = rules.matches_names_loosely ? NameMatch::accents : NameMatch::ascii_case;
    for (Index i = 0; i < count_of(element.blocks); ++i) {
        const LevelSlopes& block = element.blocks[i];
        const std::optional<std::vector<int>> meant = target_levels(block, source_, map, loosest);
        // In a side file, `apply_slopes` refuses a block that is for no level.
        if (!meant || (meant->empty() && source_ == SlopesSource::side_file)) {
            element.blocks_for_any_level.push_back(i);
            continue;
        }
        for (const int level : *meant) element.blocks_by_level[level].push_back(i);
        // A scenario's MML may serve other maps, so a label that fits no level is a slip only if it names this map.
        if (meant->empty() && (element.header.map_checksum || (!block.name && !block.index)))
            warnings_.add({document_.file, block.line},
                          describe_unmatched_level(block, map) + ", so it is skipped");
    }
    return element;
}

void MmlFile::read_slopes_once(const MapFile& map, const Rules& rules) const {
    if (!unread_) return;
    try {
        for (Slopes& slopes : read_slopes(*unread_, warnings_))
            elements_.push_back(indexed(std::move(slopes), map, rules));
        if (elements_.empty() && source_ == SlopesSource::side_file)
            warnings_.add({document_.file}, "it has no <slopes> element inside <marathon>, so it changes nothing");
        if (source_ == SlopesSource::side_file) warn_of_other_sections(document_, warnings_);
    } catch (const InputError&) {
        error_ = std::current_exception();
    }
    unread_.reset();
}

std::vector<SourcedSlopes> MmlFile::slopes_for(const MapFile& map, int level, const Rules& rules,
                                               Warnings& warnings) const {
    read_slopes_once(map, rules);
    for (const Diagnostic& problem : warnings_.problems()) warnings.add(problem.place, problem.text);
    if (error_) std::rethrow_exception(error_);

    std::vector<SourcedSlopes> found;
    for (const Element& element : elements_) {
        std::vector<Index> chosen = element.blocks_for_any_level;
        if (const auto own = element.blocks_by_level.find(level); own != element.blocks_by_level.end())
            chosen.insert(chosen.end(), own->second.begin(), own->second.end());
        // Applying an element takes a pass over the level, even if it says nothing. The first stands for the file.
        if (!found.empty() && chosen.empty() && changes_nothing(element.header.rules) &&
            !is_for_another_map(element.header, source_, map))
            continue;
        std::sort(chosen.begin(), chosen.end());
        found.push_back({element.header, source_});
        for (const Index block : chosen) found.back().slopes.levels.push_back(element.blocks[block]);
    }
    return found;
}

}  // namespace talus
