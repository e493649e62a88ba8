// Rewrites one level's `<polygon>` elements for a new version of that level.
#pragma once

#include <string>
#include <vector>

#include "MapEditing/Rebase/PolygonMatching.h"
#include "MapEditing/SlopesText/ParsedSlopes.h"

namespace talus {

class LevelRebaser {
public:
    /// Both levels are without slopes, and must outlive the rebaser.
    LevelRebaser(const Level& old_level, const Level& new_level)
        : old_(old_level), new_(new_level), match_(match_polygons(old_level, new_level)) {}

    /// Renumbers and moves one element. It may become several, or a comment if none of its polygons has a match.
    void rebase(const SlopesEntry& entry);

    const Displacement& shift() const { return match_.shift; }
    /// Whether every polygon is where it was, under its old number.
    bool changes_nothing() const;
    /// The number of new polygons that have been given slopes.
    int rebased_count() const { return rebased_count_; }
    /// One sentence for each polygon that could not be placed, or whose match is a guess.
    const std::vector<std::string>& remarks() const { return remarks_; }

private:
    std::optional<SurfaceSlope> moved(SurfaceSlope slope, Index old_polygon, const MatchedPolygon& match) const;
    std::optional<PolygonSlopes> moved(const PolygonSlopes& slopes, Index old_polygon,
                                       const MatchedPolygon& match) const;
    void remark(const SlopesEntry& entry, Index old_polygon, const std::string& what);

    const Level& old_;
    const Level& new_;
    PolygonMatches match_;
    int rebased_count_ = 0;
    std::vector<std::string> remarks_;
};

/// Turns an element into a comment, so that the map maker can still read it and repair it.
void comment_out(XmlEditor& text, const XmlElement& element);

}  // namespace talus
