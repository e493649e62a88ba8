#include "art/sprites/Solid.h"

#include <algorithm>

namespace talus::art::sprites {
namespace {

double hit_sphere(const Vec3& from, const Vec3& dir, double radius) {
    const double a = dot(dir, dir);
    const double b = dot(from, dir);
    const double root = b * b - a * (dot(from, from) - radius * radius);
    return select(root < 0, Solid::missed, (-b - std::sqrt(root)) / a);
}

}  // namespace

Solid::Solid(const Part& part, const Transform& model_to_eye)
    : part_(part), to_eye_(model_to_eye * part.place), from_eye_(inverse(to_eye_)) {
    const double least =
        std::min({std::max(part.start.x, part.end.x), std::max(part.start.y, part.end.y), part.length / 2});
    softness_ = std::max(least * (part.form == SolidKind::bar ? 0.08 + 0.1 * part.bevel : 0.2), 0.01);
    if (part.form == SolidKind::bar) {
        cut_planes();
    } else if (part.form == SolidKind::tube) {
        radius_ = part.start.x;
        flare_ = (part.end.x - part.start.x) / part.length;
        high_ = part.length;
    } else if (part.length > std::abs(part.start.x - part.end.x)) {  // The cone is tangent to both end spheres.
        const double sine = (part.start.x - part.end.x) / part.length;
        const double cosine = std::sqrt(1 - sine * sine);
        radius_ = part.start.x / cosine;
        flare_ = -sine / cosine;
        low_ = part.start.x * sine;
        high_ = part.length + part.end.x * sine;
    }
}

void Solid::cut_planes() {
    const auto add = [&](const Vec3& normal, double offset) {
        const Plane plane{normalised(normal), offset / length(normal)};
        planes_.push_back({plane.normal, plane.offset, plane.offset - dot(plane.normal, from_eye_.origin)});
    };
    const HalfSize& start = part_.start;
    const HalfSize& end = part_.end;
    for (const double sign : {-1, 1}) add({sign, 0, (start.x - end.x) / part_.length}, start.x);
    for (const double sign : {-1, 1}) add({0, sign, (start.y - end.y) / part_.length}, start.y);
    add({0, 0, -1}, 0);
    add({0, 0, 1}, part_.length);
    const double cut = part_.bevel * std::min({(start.x + end.x) / 2, (start.y + end.y) / 2, part_.length / 2});
    for (int a = 0; a < 6 && cut > 0; ++a) {
        for (int b = a / 2 * 2 + 2; b < 6; ++b)
            add(planes_[a].normal + planes_[b].normal, planes_[a].offset + planes_[b].offset - cut);
    }
}

std::array<Vec3, 8> Solid::corners() const {
    const bool is_limb = part_.form == SolidKind::limb;
    const double widest = std::max(part_.start.x, part_.end.x);
    const HalfSize start = is_limb ? HalfSize{widest, widest} : part_.start;
    const HalfSize end = is_limb ? start : part_.end;
    const double low = is_limb ? std::min(-part_.start.x, part_.length - part_.end.x) : 0;
    const double high = is_limb ? std::max(part_.start.x, part_.length + part_.end.x) : part_.length;
    std::array<Vec3, 8> corners;
    for (int n = 0; n < 8; ++n) {
        const HalfSize& half_size = n < 4 ? start : end;
        corners[n] = to_eye_(
            {n % 2 == 0 ? half_size.x : -half_size.x, n % 4 < 2 ? half_size.y : -half_size.y, n < 4 ? low : high});
    }
    return corners;
}

Batch Solid::hit(const Vec3Batch& rays) const {
    const Vec3Batch dirs = batch([&](int n) { return from_eye_.direction(rays[n]); });
    const Batch depths = planes_.empty() ? hit_round(dirs) : hit_planes(dirs);
    return batch([&](int n) { return depths[n] > 0 ? depths[n] : missed; });
}

Batch Solid::hit_round(const Vec3Batch& dirs) const {
    // Marks a ray that passes an end of the side, and so may hit a cap.
    constexpr double open = 2 * missed;
    const Vec3 from = from_eye_.origin;
    const double radius = radius_ + flare_ * from.z;
    const Batch sides = high_ <= low_ ? batch([](int) { return open; }) : batch([&](int n) {
        const Vec3 dir = dirs[n];
        const double growth = flare_ * dir.z;
        const double a = dir.x * dir.x + dir.y * dir.y - growth * growth;
        const double b = from.x * dir.x + from.y * dir.y - radius * growth;
        const double root = b * b - a * (from.x * from.x + from.y * from.y - radius * radius);
        const double depth = (-b - std::sqrt(root)) / a;
        const double height = from.z + dir.z * depth;
        const double on_side = select(height >= low_, select(height <= high_, depth, open), open);
        return select(root < 0, missed, on_side);
    });
    if (std::ranges::count(sides, open) == 0) return sides;
    const auto sphere = [&](double z, double size) {
        return batch([&](int n) { return hit_sphere(from - Vec3{0, 0, z}, dirs[n], size); });
    };
    const Batch first = part_.form == SolidKind::limb ? sphere(0, part_.start.x) : batch([&](int n) {
        const double depth = (select(dirs.z[n] > 0, 0, part_.length) - from.z) / dirs.z[n];
        const Vec3 point = from + dirs[n] * depth;
        return select(
            square(point.x) + square(point.y) <= square(select(dirs.z[n] > 0, part_.start.x, part_.end.x)), depth,
            missed);
    });
    const Batch second =
        part_.form == SolidKind::limb && part_.length != 0 ? sphere(part_.length, part_.end.x) : first;
    return batch([&](int n) {
        return select(sides[n] == open, select(second[n] < first[n], second[n], first[n]), sides[n]);
    });
}

Batch Solid::hit_planes(const Vec3Batch& dirs) const {
    Batch enters{};
    Batch leaves = batch([](int) { return missed; });
    for (const Plane& plane : planes_) {
        const Batch rate = batch([&](int n) { return dot(plane.normal, dirs[n]); });
        const Batch depth = batch([&](int n) { return plane.clearance / rate[n]; });
        enters = batch([&](int n) { return glm::max(enters[n], select(rate[n] < 0, depth[n], 0)); });
        leaves = batch([&](int n) { return glm::min(leaves[n], select(rate[n] < 0, missed, depth[n])); });
    }
    return batch([&](int n) { return select(enters[n] > leaves[n], missed, enters[n]); });
}

Vec3Batch Solid::local_normals(const Vec3Batch& points) const {
    const auto weight = [this](double distance) { return square(saturate(1 - distance / softness_)); };
    if (part_.form == SolidKind::bar) {
        Vec3Batch sum{};
        for (const Plane& plane : planes_)
            sum = batch(
                [&](int n) { return sum[n] + plane.normal * weight(plane.offset - dot(plane.normal, points[n])); });
        return sum;
    }
    const Batch out = batch([&](int n) { return length(points.x[n], points.y[n]); });
    const Vec3Batch side = batch([&](int n) { return normalised({points.x[n], points.y[n], -flare_ * out[n]}); });
    const Batch& z = points.z;
    if (part_.form == SolidKind::tube) {
        return batch([&](int n) {
            return side[n] * weight(radius_ + flare_ * z[n] - out[n]) +
                   Vec3{0, 0, weight(part_.length - z[n]) - weight(z[n])};
        });
    }
    const auto from_centre = [&](int n, double centre) { return points[n] - Vec3{0, 0, centre}; };
    if (high_ <= low_)
        return batch(
            [&, centre = part_.end.x > part_.start.x ? part_.length : 0](int n) { return from_centre(n, centre); });
    return batch([&](int n) {
        return select(z[n] >= high_, from_centre(n, part_.length), select(z[n] <= low_, points[n], side[n]));
    });
}

std::optional<double> Solid::depth_in_bore(const Vec3& point) const {
    if (std::min(point.z, part_.length - point.z) > 0.02) return std::nullopt;
    const double radius = part_.bore * (radius_ + flare_ * point.z);
    const double clearance = square(radius) - square(point.x) - square(point.y);
    if (clearance <= 0) return std::nullopt;
    const Vec3 dir = point - from_eye_.origin;
    const double a = square(dir.x) + square(dir.y) + 1e-9;
    const double b = point.x * dir.x + point.y * dir.y;
    return (std::sqrt(b * b + a * clearance) - b) / a * std::abs(dir.z) / radius;
}

Batch Solid::rib_phases(const Vec3Batch& points) const {
    if (part_.ribs == 0) return {};
    return batch([&, is_ball = part_.length == 0](int n) {
        const double along = is_ball ? (points.z[n] / part_.start.x + 1) / 2 : points.z[n] / part_.length;
        return select(along > 0.02, select(along < 0.98, fract(along * part_.ribs) - 0.5, 0), 0);
    });
}

Vec3Batch Solid::normals(const Vec3Batch& points) const {
    Vec3Batch own = local_normals(points);
    if (part_.ribs > 0) {
        const Batch phase = rib_phases(points);
        own = batch([&](int n) { return normalised(own[n]) + Vec3{0, 0, 3 * phase[n] * std::abs(phase[n])}; });
    }
    return batch([&](int n) {
        return normalised({dot(from_eye_.x, own[n]), dot(from_eye_.y, own[n]), dot(from_eye_.z, own[n])});
    });
}

}  // namespace talus::art::sprites
