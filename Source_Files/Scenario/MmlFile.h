// An MML document or a slopes file of a scenario, parsed once however many levels are loaded.
#pragma once

#include <exception>
#include <optional>
#include <string>
#include <vector>

#include "Core/Rules.h"
#include "MML/Slopes/LevelBlockIndex.h"
#include "MML/Xml/Xml.h"

namespace talus {

/// Calls `parse_xml` under the compatibility rules. `legacy` is the fallback encoding for this kind of source.
XmlDocument parse_mml(const std::string& name, ByteView bytes, const Rules& rules,
                      LegacyEncoding legacy = LegacyEncoding::windows_1252);
/// The fallback encoding: `usual`, unless the rules select version 0.1.0's.
LegacyEncoding legacy_encoding(const Rules& rules, LegacyEncoding usual = LegacyEncoding::windows_1252);
/// How loosely the rules match the names of files.
NameMatch file_name_match(const Rules& rules);

class MmlFile {
public:
    MmlFile(XmlDocument parsed, SlopesSource source);

    /// The document with its `<slopes>` elements emptied, so that copying it is cheap.
    const XmlDocument& document() const { return document_; }

    /// The `<slopes>` elements, reduced to the blocks for one level. The first call reads them all; every call
    /// repeats the warnings or the InputError from that.
    std::vector<SourcedSlopes> slopes_for(const MapFile& map, int level, const Rules& rules,
                                          Warnings& warnings) const;

private:
    void read_slopes_once(const MapFile& map, const Rules& rules) const;

    XmlDocument document_;
    SlopesSource source_;
    /// The `<slopes>` elements until they are needed, so that an error in them cannot stop a flat load.
    mutable std::optional<XmlDocument> unread_;
    mutable std::optional<LevelBlockIndex> index_;
    mutable Warnings warnings_;
    mutable std::exception_ptr error_;
};

}  // namespace talus
