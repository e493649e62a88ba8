// One level of a map, open for editing. The editor and talus-map both work on it.
#pragma once

#include <map>
#include <vector>

#include "MapEditing/Records/LevelRecords.h"
#include "MapEditing/SlopedLevel.h"
#include "MapEditing/SlopesText/SideFile.h"

namespace talus {

/// The level is held in the forms that it is saved in, map records and slopes text, so whatever an operation leaves
/// alone keeps its bytes. A `Level` is derived from those on request. Methods throw InputError for slopes that do
/// not load, and FormatError for records that do not.
class EditableLevel {
public:
    /// What the level has besides its records. The slopes apply in the order of these fields.
    struct Sources {
        std::vector<Terminal> terminals;
        /// Slopes that `edit_slopes` cannot rewrite.
        std::vector<SourcedSlopes> read_only_slopes;
        /// Whether the slopes in the level's embedded MML are read from the records, and can be rewritten.
        bool uses_embedded_slopes = false;
        /// May be null. It must outlive the level.
        SideFile* side_file = nullptr;
    };

    /// `map` must outlive the level.
    EditableLevel(const MapFile& map, int number, Sources sources);

    const MapFile& map() const { return map_; }
    int number() const { return number_; }
    LevelRecords& records() { return records_; }
    const LevelRecords& records() const { return records_; }
    bool has_changed_records() const { return records_.differs_from(map_.entry(number_)); }

    // The level as it is now, with more and more of its slopes.
    Level flat() const;
    SlopedLevel with_read_only_slopes(Warnings& warnings) const;
    Level with_embedded_slopes() const;
    Level sloped() const;

    /// Calls `edit` for each `<polygon>` element that applies to the level, in order, and keeps its changes to the
    /// text. Elements are matched to the polygons of `flat`, so a caller that has since changed the records passes
    /// the level as it was before.
    void edit_slopes(Level flat, const EntryEditor& edit);

    /// The embedded MML scripts that hold slopes, by script number. The views are valid until the next edit.
    std::map<std::size_t, ByteView> embedded_slopes() const;
    /// Adds an embedded MML script after any others.
    void embed_slopes(ByteView text);

private:
    const MapFile& map_;
    int number_;
    Sources sources_;
    LevelRecords records_;
};

}  // namespace talus
