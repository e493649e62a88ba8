// A slopes file that is parsed once, for a command that reads and edits it level by level.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "MML/Slopes/SlopesApplier.h"
#include "MML/Xml/XmlEditor.h"

namespace talus {

/// One `<polygon>` element, open for editing.
struct SlopesEntry {
    XmlEditor& text;
    const XmlElement& element;
    const PolygonSlopes& slopes;
    /// Those that it is for.
    std::vector<Index> polygons;
};

/// One `<level>` element.
struct SlopesBlock {
    const XmlElement& element;
    std::vector<SlopesEntry> entries;
};

/// What it takes to apply a level's slopes does not depend on how many other levels the file has.
class ParsedSlopes {
public:
    /// The map must outlive it. It gives no warnings, since loading the scenario has. Throws InputError.
    ParsedSlopes(ByteView source, SlopesSource kind, const MapFile& map);

    /// Edits to it change nothing that the other methods give.
    XmlEditor& text() { return text_; }
    /// The `<slopes>` elements.
    const std::vector<const XmlElement*>& elements() const { return elements_; }
    /// The `<level>` elements that are for a level, in order.
    std::vector<const XmlElement*> blocks_for(int number) const;
    /// Gives a level its slopes, and returns the elements that did so. Throws InputError.
    std::vector<SlopesBlock> apply(int number, Level& level);

private:
    struct Place {
        /// Among the `<slopes>` elements, and among that one's blocks.
        Index element = none;
        Index block = none;
        const XmlElement* source = nullptr;
    };

    std::vector<Place> places_for(int number) const;

    SlopesSource kind_;
    const MapFile& map_;
    XmlEditor text_;
    std::vector<const XmlElement*> elements_;
    std::vector<Slopes> all_;
    std::vector<Place> for_every_level_;
    std::map<int, std::vector<Place>> by_level_;
};

}  // namespace talus
