#include "art/sprites/Solid.h"

#include <algorithm>

namespace talus::art::sprites {
namespace {

double hit_sphere(const Vec3& from, const Vec3& dir, double radius) {
    const double a = dot(dir, dir);
    const double b = dot(from, dir);
    const double root = b * b - a * (dot(from, from) - radius * radius);
    return root < 0 ? Solid::missed : (-b - std::sqrt(root)) / a;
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
        for (int b = a / 2 * 2 + 2; b < 6; ++b) {
            add(planes_[a].normal + planes_[b].normal, planes_[a].offset + planes_[b].offset - cut);
        }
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

Solid::Batch Solid::hit(std::span<const double, batch_size> ray_x, double ray_y) const {
    // The rays' directions in part space.
    Batch x, y, z;
    for (int n = 0; n < batch_size; ++n) {
        const Vec3 dir = from_eye_.direction({ray_x[n], ray_y, 1});
        x[n] = dir.x;
        y[n] = dir.y;
        z[n] = dir.z;
    }
    Batch depths = planes_.empty() ? hit_round(x, y, z) : hit_planes(x, y, z);
    for (double& depth : depths) depth = depth > 0 ? depth : missed;
    return depths;
}

Solid::Batch Solid::hit_round(const Batch& x, const Batch& y, const Batch& z) const {
    // Marks a ray that passes the side's end, and so may hit a cap.
    constexpr double open = 2 * missed;
    const Vec3 from = from_eye_.origin;
    const double radius = radius_ + flare_ * from.z, low = low_, high = high_;
    const double length = part_.length, start = part_.start.x, end = part_.end.x;
    Batch depths;
    depths.fill(open);
    for (int n = 0; n < (high > low ? batch_size : 0); ++n) {
        const double growth = flare_ * z[n];
        const double a = x[n] * x[n] + y[n] * y[n] - growth * growth;
        const double b = from.x * x[n] + from.y * y[n] - radius * growth;
        const double root = b * b - a * (from.x * from.x + from.y * from.y - radius * radius);
        const double depth = (-b - std::sqrt(root)) / a;
        const double height = from.z + z[n] * depth;
        depths[n] = root < 0 ? missed : height >= low && height <= high ? depth : open;
    }
    if (std::ranges::count(depths, open) == 0) return depths;
    Batch caps;
    if (part_.form == SolidKind::limb) {
        for (int n = 0; n < batch_size; ++n) caps[n] = hit_sphere(from, {x[n], y[n], z[n]}, start);
        for (int n = 0; n < (length == 0 ? 0 : batch_size); ++n)
            caps[n] = std::min(caps[n], hit_sphere(from - Vec3{0, 0, length}, {x[n], y[n], z[n]}, end));
    } else {
        for (int n = 0; n < batch_size; ++n) {
            const double depth = ((z[n] > 0 ? 0 : length) - from.z) / z[n];
            const double out = square(from.x + x[n] * depth) + square(from.y + y[n] * depth);
            caps[n] = out <= square(z[n] > 0 ? start : end) ? depth : missed;
        }
    }
    for (int n = 0; n < batch_size; ++n) depths[n] = depths[n] == open ? caps[n] : depths[n];
    return depths;
}

Solid::Batch Solid::hit_planes(const Batch& x, const Batch& y, const Batch& z) const {
    Batch enters{}, leaves;
    leaves.fill(missed);
    for (const Plane plane : planes_) {
        for (int n = 0; n < batch_size; ++n) {
            const double rate = dot(plane.normal, Vec3{x[n], y[n], z[n]});
            const double depth = plane.clearance / rate;
            enters[n] = ((rate < 0) & (plane.clearance < enters[n] * rate)) ? depth : enters[n];
            leaves[n] = ((rate >= 0) & (plane.clearance < leaves[n] * rate)) ? depth : leaves[n];
        }
    }
    for (int n = 0; n < batch_size; ++n) enters[n] = enters[n] > leaves[n] ? missed : enters[n];
    return enters;
}

Vec3 Solid::local_normal(const Vec3& point) const {
    const auto weight = [this](double distance) { return square(saturate(1 - distance / softness_)); };
    if (part_.form == SolidKind::bar) {
        Vec3 sum{};
        for (const Plane& plane : planes_) {
            const double distance = plane.offset - dot(plane.normal, point);
            if (distance < softness_) sum += plane.normal * weight(distance);
        }
        return sum;
    }
    if (part_.form == SolidKind::limb && (point.z <= low_ || point.z >= high_)) {
        const bool is_at_end = high_ > low_ ? point.z >= high_ : part_.end.x > part_.start.x;
        return point - Vec3{0, 0, is_at_end ? part_.length : 0};
    }
    const double out = length(point.x, point.y);
    const Vec3 side = normalised({point.x, point.y, -flare_ * out});
    if (part_.form == SolidKind::limb) return side;
    return side * weight(radius_ + flare_ * point.z - out) +
           Vec3{0, 0, weight(part_.length - point.z) - weight(point.z)};
}

std::optional<double> Solid::depth_in_bore(const Vec3& point) const {
    if (part_.bore == 0 || std::min(point.z, part_.length - point.z) > 0.02) return std::nullopt;
    const double radius = part_.bore * (radius_ + flare_ * point.z);
    const double clearance = square(radius) - square(point.x) - square(point.y);
    if (clearance <= 0) return std::nullopt;
    const Vec3 dir = point - from_eye_.origin;
    const double a = square(dir.x) + square(dir.y) + 1e-9;
    const double b = point.x * dir.x + point.y * dir.y;
    return (std::sqrt(b * b + a * clearance) - b) / a * std::abs(dir.z) / radius;
}

/// Position across a rib, from -0.5 to 0.5.
double Solid::rib_phase(const Vec3& point) const {
    const double along = part_.length > 0 ? point.z / part_.length : (point.z / part_.start.x + 1) / 2;
    return along > 0.02 && along < 0.98 ? fract(along * part_.ribs) - 0.5 : 0;
}

double Solid::groove(const Vec3& point) const {
    return part_.ribs == 0 ? 0 : smoothstep(0.3, 0.5, std::abs(rib_phase(point)));
}

Vec3 Solid::normal(const Vec3& point) const {
    Vec3 own = local_normal(point);
    if (part_.ribs > 0) {
        const double phase = rib_phase(point);
        own = normalised(own) + Vec3{0, 0, 3 * phase * std::abs(phase)};
    }
    return normalised({dot(from_eye_.x, own), dot(from_eye_.y, own), dot(from_eye_.z, own)});
}

}  // namespace talus::art::sprites
