#include "Scenario/MmlFile.h"

#include <fmt/core.h>

#include <utility>

#include "Core/Text.h"
#include "MML/Slopes/SlopesReader.h"

namespace talus {
namespace {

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

void MmlFile::read_slopes_once(const MapFile& map, const Rules& rules) const {
    if (!unread_) return;
    try {
        index_.emplace(read_slopes(*unread_, warnings_), source_, map, warnings_,
                       rules.matches_names_loosely ? NameMatch::accents : NameMatch::ascii_case);
        if (unread_->top.children.empty() && source_ == SlopesSource::side_file)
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
    warnings.add_all(warnings_.problems());
    if (error_) std::rethrow_exception(error_);

    std::vector<SourcedSlopes> found;
    for (LevelBlockIndex::Part& part : index_->parts_for(level)) found.push_back({std::move(part.slopes), source_});
    return found;
}

}  // namespace talus
