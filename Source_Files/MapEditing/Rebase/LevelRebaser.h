#pragma once

#include <string>
#include <vector>
#include "MapEditing/Rebase/PolygonMatching.h"
#include "MapEditing/SlopesText/ParsedSlopes.h"

namespace talus {

/// Rewrites the `<polygon>` elements of one level for its successor.
class LevelRebaser {
public:
    /// Both levels are without slopes, and must outlive it.
    LevelRebaser(const Level& old_level, const Level& new_level)
        : old_(old_level), new_(new_level), match_(match_polygons(old_level, new_level)) {}

    void carry(const SlopesEntry& entry);

    const Displacement& shift() const { return match_.shift; }
    /// Whether every polygon is where it was, under its old number.
    bool changes_nothing() const;
    int carried() const { return carried_; }
    /// What it could not place, and what it had to guess, one sentence each.
    const std::vector<std::string>& remarks() const { return remarks_; }

private:
    std::optional<SurfaceSlope> moved(SurfaceSlope slope, Index old_polygon, const MatchedPolygon& successor) const;
    std::optional<PolygonSlopes> moved(const PolygonSlopes& slopes, Index old_polygon,
                                       const MatchedPolygon& successor) const;
    void remark(const SlopesEntry& entry, Index old_polygon, const std::string& what);

    const Level& old_;
    const Level& new_;
    PolygonMatches match_;
    int carried_ = 0;
    std::vector<std::string> remarks_;
};

/// Turns an element into a comment, so that its author can still read it and mend it.
void comment_out(XmlEditor& text, const XmlElement& element);

}  // namespace talus
