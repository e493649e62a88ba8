#include "art/sprites/Solid.h"

#include <algorithm>

namespace talus::art::sprites {
namespace {

double hit_sphere(const Vec3& from, const Vec3& way, double radius) {
    const double a = dot(way, way);
    const double b = dot(from, way);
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
    } else if (part.length > std::abs(part.start.x - part.end.x)) {  // The cone touches both end balls.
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
        const Plane plane{unit(normal), offset / norm(normal)};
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
        const HalfSize& girth = n < 4 ? start : end;
        corners[n] = to_eye_({n % 2 == 0 ? girth.x : -girth.x, n % 4 < 2 ? girth.y : -girth.y, n < 4 ? low : high});
    }
    return corners;
}

double Solid::hit(const Vec3& ray) const {
    const Vec3 way = from_eye_.direction(ray);
    const double depth = planes_.empty() ? hit_round(way) : hit_planes(way);
    return depth > 0 ? depth : missed;
}

double Solid::hit_round(const Vec3& way) const {
    const Vec3& from = from_eye_.origin;
    if (high_ > low_) {
        const double radius = radius_ + flare_ * from.z;
        const double growth = flare_ * way.z;
        const double a = way.x * way.x + way.y * way.y - growth * growth;
        const double b = from.x * way.x + from.y * way.y - radius * growth;
        const double root = b * b - a * (from.x * from.x + from.y * from.y - radius * radius);
        if (root < 0) return missed;
        const double depth = (-b - std::sqrt(root)) / a;
        const double height = from.z + way.z * depth;
        if (height >= low_ && height <= high_) return depth;
    }
    if (part_.form == SolidKind::limb) {
        const double first = hit_sphere(from, way, part_.start.x);
        return part_.length == 0 ? first
                                 : std::min(first, hit_sphere(from - Vec3{0, 0, part_.length}, way, part_.end.x));
    }
    const double depth = ((way.z > 0 ? 0 : part_.length) - from.z) / way.z;
    const Vec3 point = from + way * depth;
    return square(point.x) + square(point.y) <= square(way.z > 0 ? part_.start.x : part_.end.x) ? depth : missed;
}

double Solid::hit_planes(const Vec3& way) const {
    double enters = 0;
    double leaves = missed;
    for (const Plane& plane : planes_) {
        const double pace = dot(plane.normal, way);
        if (pace < 0) {
            if (plane.room < enters * pace) enters = plane.room / pace;
        } else if (plane.room < leaves * pace) {
            leaves = plane.room / pace;
        }
        if (enters > leaves) return missed;
    }
    return enters;
}

Vec3 Solid::local_normal(const Vec3& point) const {
    const auto weight = [this](double distance) { return square(saturate(1 - distance / softness_)); };
    if (part_.form == SolidKind::bar) {
        Vec3 sum;
        for (const Plane& plane : planes_) {
            const double distance = plane.offset - dot(plane.normal, point);
            if (distance < softness_) sum = sum + plane.normal * weight(distance);
        }
        return sum;
    }
    if (part_.form == SolidKind::limb && (point.z <= low_ || point.z >= high_)) {
        const bool is_at_end = high_ > low_ ? point.z >= high_ : part_.end.x > part_.start.x;
        return point - Vec3{0, 0, is_at_end ? part_.length : 0};
    }
    const double out = length(point.x, point.y);
    const Vec3 side = unit({point.x, point.y, -flare_ * out});
    if (part_.form == SolidKind::limb) return side;
    return side * weight(radius_ + flare_ * point.z - out) +
           Vec3{0, 0, weight(part_.length - point.z) - weight(point.z)};
}

std::optional<double> Solid::depth_in_bore(const Vec3& point) const {
    if (part_.bore == 0 || std::min(point.z, part_.length - point.z) > 0.02) return std::nullopt;
    const double radius = part_.bore * (radius_ + flare_ * point.z);
    const double room = square(radius) - square(point.x) - square(point.y);
    if (room <= 0) return std::nullopt;
    const Vec3 way = point - from_eye_.origin;
    const double a = square(way.x) + square(way.y) + 1e-9;
    const double b = point.x * way.x + point.y * way.y;
    return (std::sqrt(b * b + a * room) - b) / a * std::abs(way.z) / radius;
}

/// From -0.5 to 0.5 across each rib.
double Solid::rib_phase(const Vec3& point) const {
    const double along = part_.length > 0 ? point.z / part_.length : (point.z / part_.start.x + 1) / 2;
    return along > 0.02 && along < 0.98 ? fraction(along * part_.ribs) - 0.5 : 0;
}

double Solid::groove(const Vec3& point) const {
    return part_.ribs == 0 ? 0 : ease(0.3, 0.5, std::abs(rib_phase(point)));
}

Vec3 Solid::normal(const Vec3& point) const {
    Vec3 own = local_normal(point);
    if (part_.ribs > 0) {
        const double phase = rib_phase(point);
        own = unit(own) + Vec3{0, 0, 3 * phase * std::abs(phase)};
    }
    return unit({dot(from_eye_.x, own), dot(from_eye_.y, own), dot(from_eye_.z, own)});
}

}  // namespace talus::art::sprites
