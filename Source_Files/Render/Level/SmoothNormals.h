// The grades by which slopes are shaded, so that a hillside looks round however many polygons it has.
#pragma once

#include "Render/Level/MeshWriter.h"

namespace talus {

/// Averages the normals, since a mean of the grades themselves would be all cliff.
class MeanGrade {
public:
    void add(WorldPoint grade, double weight = 1);
    WorldPoint value() const { return {sum_.x / up_, sum_.y / up_}; }

private:
    WorldPoint sum_;
    double up_ = 0;
};

/// The grade at a corner of a plane or of twisted ground, averaged with the surfaces that run on from it there.
WorldPoint smooth_grade(const MeshSubject& subject, FloorOrCeiling Polygon::*cap, Index corner);

}  // namespace talus
