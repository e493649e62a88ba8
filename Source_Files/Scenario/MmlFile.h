// An MML document or a slopes file of a scenario, parsed once however many levels are loaded.
#pragma once

#include <exception>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "Core/Rules.h"
#include "MML/Slopes/SlopesApplier.h"
#include "MML/Xml/Xml.h"

namespace talus {

/// `parse_xml` as the rules have it. `legacy` is the encoding that fits where the text is kept.
XmlDocument parse_mml(const std::string& name, ByteView bytes, const Rules& rules,
                      LegacyEncoding legacy = LegacyEncoding::windows_1252);
/// What `usual` comes to under the rules.
LegacyEncoding legacy_encoding(const Rules& rules, LegacyEncoding usual = LegacyEncoding::windows_1252);
/// How loosely the rules match the names of files.
NameMatch file_name_match(const Rules& rules);

class MmlFile {
public:
    MmlFile(XmlDocument parsed, SlopesSource source);

    /// Its `<slopes>` elements are left empty, so that a copy does not cost every level's polygons.
    const XmlDocument& document() const { return document_; }

    /// Its `<slopes>` elements, with only the `<level>` elements that `apply_slopes` would not skip for this level.
    /// The first call reads them all. Every call gives the warnings of that, or throws its InputError.
    std::vector<SourcedSlopes> slopes_for(const MapFile& map, int level, const Rules& rules,
                                          Warnings& warnings) const;

private:
    /// A `<slopes>` element, with its `<level>` elements taken out and sorted by level.
    struct Element {
        Slopes header;
        std::vector<LevelSlopes> blocks;
        std::map<int, std::vector<Index>> blocks_by_level;
        std::vector<Index> blocks_for_any_level;
    };

    Element indexed(Slopes slopes, const MapFile& map, const Rules& rules) const;
    void read_slopes_once(const MapFile& map, const Rules& rules) const;

    XmlDocument document_;
    SlopesSource source_;
    /// The `<slopes>` elements until they are read. A fault in them must not stop a level from loading flat.
    mutable std::optional<XmlDocument> unread_;
    mutable std::vector<Element> elements_;
    mutable Warnings warnings_;
    mutable std::exception_ptr error_;
};

}  // namespace talus
