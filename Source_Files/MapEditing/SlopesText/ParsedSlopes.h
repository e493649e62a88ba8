// Connects the elements of a slopes text with the polygons that they apply to, for editing.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "MML/Slopes/LevelBlockIndex.h"
#include "MML/Xml/XmlEditor.h"

namespace talus {

/// One `<polygon>` element, open for editing.
struct SlopesEntry {
    XmlEditor& text;
    const XmlElement& element;
    PolygonSlopes slopes;
    /// The polygons that the element applies to, in ascending order.
    std::vector<Index> polygons;
};

using EntryEditor = std::function<void(const SlopesEntry&)>;

/// One `<level>` element.
struct SlopesBlock {
    const XmlElement& element;
    std::vector<SlopesEntry> entries;
};

/// A slopes text, parsed once. Applying it to a level visits only that level's blocks.
class ParsedSlopes {
public:
    /// `map` must outlive this. No warnings are given, since loading the scenario gave them. `file` names the text
    /// in errors, and defaults to the map or its side file. Throws InputError.
    ParsedSlopes(ByteView source, SlopesSource kind, const MapFile& map, const std::string& file = {});

    /// Edits show only in `text().bytes()`: the other methods go on describing the text as it was parsed.
    XmlEditor& text() { return text_; }
    /// The `<slopes>` elements.
    const std::vector<const XmlElement*>& elements() const { return elements_; }
    /// The `<level>` elements that apply to level `number`, in order.
    std::vector<const XmlElement*> blocks_for(int number) const;
    /// Applies the slopes to level `number`, and returns the elements that were used. Throws InputError.
    std::vector<SlopesBlock> apply(int number, Level& level);
    /// Applies the slopes, calls `edit_entry` for each `<polygon>` element used, and returns the edited text.
    Bytes edit(int number, Level& level, const EntryEditor& edit_entry);

private:
    LevelBlockIndex make_index();

    SlopesSource kind_;
    const MapFile& map_;
    XmlEditor text_;
    std::vector<const XmlElement*> elements_;
    /// For each `<slopes>` element, its `<level>` elements that match some level of the map.
    std::vector<std::vector<const XmlElement*>> blocks_;
    /// The first `<slopes>` element that names another map, without its blocks. It makes `apply` throw.
    std::optional<Slopes> foreign_;
    LevelBlockIndex index_;
};

}  // namespace talus
