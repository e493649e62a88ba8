#include "art/sprites/SpriteRenderer.h"

#include <fmt/core.h>

#include <algorithm>
#include <glm/vec2.hpp>
#include <memory>
#include <span>

#include "art/sprites/Projection.h"
#include "art/sprites/Shading.h"

namespace talus::art::sprites {
namespace {

constexpr int max_pixels_each_way = 1600;

/// A depth buffer with 2x2 samples per pixel. Solids are ray cast into it, and then it is shaded.
class SampleBuffer {
public:
    SampleBuffer(const Projection& projection, const Bounds2d& extent, double pixel,
                 const std::vector<Solid>& solids, const std::vector<Paint>& paints)
        : projection_(projection),
          solids_(solids),
          paints_(paints),
          pitch_(pixel / 2),
          spread_(1 / projection.focus),
          left_(std::floor(extent.left / pixel) * pixel),
          top_(std::ceil(extent.top / pixel) * pixel),
          width_(2 * (ifloor((extent.right - left_) / pixel) + 1)),
          height_(2 * (ifloor((top_ - extent.bottom) / pixel) + 1)),
          stride_(width_ + 2 * margin),
          depths_(stride_ * (height_ + 2 * margin), no_depth),
          owners_(depths_.size(), none),
          levels_(new double[depths_.size()]) {
        assert(solids.size() <= INT16_MAX);
        for (int x = -margin; x < width_ + margin; ++x) ray_x_.push_back((left_ + (x + 0.5) * pitch_) * spread_);
        for (int y = -margin; y < height_ + margin; ++y) ray_y_.push_back((top_ - (y + 0.5) * pitch_) * spread_);
    }

    void draw_solid(int number, bool has_floor) {
        const Solid& solid = solids_[number];

        const Bounds2d extent = projection_.extent_of(solid);
        const std::array<Vec3, 8> outline = projection_.outline(solid);
        double nearest = Solid::missed;
        for (const Vec3& corner : outline) nearest = std::min(nearest, corner.z);
        const auto column = [&](double x) {
            return std::clamp(ifloor((std::clamp(x, extent.left, extent.right) - left_) / pitch_), 0, width_ - 1);
        };
        const int last_row = std::min(ifloor((top_ - extent.bottom) / pitch_), height_ - 1);
        for (int y = std::max(ifloor((top_ - extent.top) / pitch_), 0); y <= last_row; ++y) {
            const Bounds2d row = crossing(outline, top_ - (y + 0.5) * pitch_);
            const int last_column = column(row.right);
            bool has_met = false;
            for (int x = column(row.left); x <= last_column; x += batch_size) {
                const auto is_behind = [&](float depth) { return depth >= nearest; };
                const std::span drawn(&depths_[index(x, y)], batch_size);
                if (finish_of(number) != Finish::fire && std::ranges::count_if(drawn, is_behind) == 0) continue;
                const Batch depths = solid.hit(batch([&](int n) { return ray(x + n, y); }));
                has_met =
                    draw_hits(number, x, y, std::span(depths).first(std::min(batch_size, last_column + 1 - x)),
                              has_floor) ||
                    has_met;
                if (has_met && depths.back() == Solid::missed) break;  // Solids are convex, so the row is finished.
            }
        }
    }

    RenderedSprite resolve(const ColourRamps& ramps) {
        // Each solid is shaded once in a pixel, at its first sample there. A gas already has its level, and casts
        // no shadow.
        std::vector<std::vector<glm::ivec2>> to_shade(solids_.size());
        std::vector<glm::ivec2> pixels;
        for (int y = 0; y < height_; y += 2) {
            for (int x = 0; x < width_; x += 2) {
                const std::array<int, 4> four = samples_of(x, y);
                if (covered(four) == 0) continue;
                if (covered(four) >= 2) pixels.emplace_back(x, y);
                for (int n = 0; n < 4; ++n) {
                    const int owner = owners_[four[n]];
                    if (owner == none) continue;
                    if (is_gas(finish_of(owner))) {
                        depths_[four[n]] = no_depth;
                    } else if (first_alike(four, n) == n) {
                        to_shade[owner].emplace_back(x + n % 2, y + n / 2);
                    }
                }
            }
        }
        for (int n = 0; n < count_of(solids_); ++n) shade(solids_[n], finish_of(n), to_shade[n]);

        Bitmap whole{width_ / 2, height_ / 2, true, std::vector<std::uint8_t>(width_ * height_ / 4)};
        Bounds2d shown;
        for (const glm::ivec2 at : pixels) {
            const glm::ivec2 half = at / 2;
            whole.pixels[half.y * whole.width + half.x] = pixel(half.x, half.y, ramps);
            shown.add(half.x, half.y);
        }
        if (shown.left > shown.right) shown = {0, 0, 0, 0};
        Bitmap bitmap{ifloor(shown.right - shown.left) + 1, ifloor(shown.top - shown.bottom) + 1, true, {}};
        for (int y = 0; y < bitmap.height; ++y) {
            const auto row = whole.pixels.begin() + (ifloor(shown.bottom) + y) * whole.width + ifloor(shown.left);
            bitmap.pixels.insert(bitmap.pixels.end(), row, row + bitmap.width);
        }
        const auto across = [&](double x) { return ifloor(left_ + 2 * pitch_ * x - projection_.origin.x + 0.5); };
        const auto up = [&](double y) { return ifloor(top_ - 2 * pitch_ * y - projection_.origin.y + 0.5); };
        return {bitmap,
                {.left = across(shown.left),
                 .right = across(shown.right + 1),
                 .top = up(shown.bottom),
                 .bottom = up(shown.top + 1)}};
    }

private:
    static constexpr float no_depth = 1e29F;
    /// Empty samples all round the buffer, so that batches and shadow taps need no bounds checks.
    static constexpr int margin = 20;

    int index(int x, int y) const { return (y + margin) * stride_ + x + margin; }
    Vec3 ray(int x, int y) const { return {ray_x_[x + margin], ray_y_[y + margin], 1}; }
    Finish finish_of(int solid) const { return paints_[solids_[solid].part().paint].finish; }
    int paint_of(int i) const { return owners_[i] == none ? none : solids_[owners_[i]].part().paint; }
    std::array<int, 4> samples_of(int x, int y) const {
        return {index(x, y), index(x + 1, y), index(x, y + 1), index(x + 1, y + 1)};
    }
    int covered(const std::array<int, 4>& four) const {
        int count = 0;
        for (const int i : four) count += owners_[i] != none ? 1 : 0;
        return count;
    }
    /// The first of a pixel's samples that has the same solid as sample `n`.
    int first_alike(const std::array<int, 4>& four, int n) const {
        int first = 0;
        while (owners_[four[first]] != owners_[four[n]]) ++first;
        return first;
    }

    /// Depth-tests a solid's hits from (`x`, `y`) rightward. Returns whether there were any.
    bool draw_hits(int number, int x, int y, std::span<const double> depths, bool has_floor) {
        const Finish finish = finish_of(number);
        std::optional<Batch> gas;
        bool has_hit = false;
        for (int n = 0, i = index(x, y); n < count_of(depths); ++n, ++i) {
            if (depths[n] == Solid::missed) continue;
            has_hit = true;
            const auto point = [&](int k) { return ray(x + k, y) * depths[k]; };
            // Overlapping puffs of one fire merge.
            const bool merges = finish == Finish::fire && paint_of(i) == solids_[number].part().paint;
            if (!merges && depths[n] >= depths_[i]) continue;
            if (has_floor && dot(point(n) - projection_.to_eye.origin, projection_.to_eye.z) < 0) continue;
            if (is_gas(finish)) {
                // Rays that missed borrow this one's point, to keep the noise's coordinates in range.
                const auto hit_point = [&](int k) {
                    return point(k < count_of(depths) && depths[k] != Solid::missed ? k : n);
                };
                if (!gas) gas = gas_levels(solids_[number], finish, batch(hit_point));
                const auto level = static_cast<float>((*gas)[n]);
                if (level == 0) continue;
                const float other = merges ? static_cast<float>(levels_[i]) : 0;
                levels_[i] = std::max(level, other) + 0.06F * std::min(level, other);
            }
            depths_[i] = std::min(static_cast<float>(depths[n]), depths_[i]);
            owners_[i] = static_cast<std::int16_t>(number);
        }
        return has_hit;
    }

    void shade(const Solid& solid, Finish finish, std::vector<glm::ivec2>& samples) {
        while (samples.size() % batch_size != 0) samples.push_back(samples.back());
        for (const glm::ivec2* at = samples.data(); at != samples.data() + samples.size(); at += batch_size) {
            const Vec3Batch points = seen(at, 0, 0);
            const Vec3Batch own = solid.local(points);
            const Vec3Batch normals = solid.normals(own);
            const Batch levels =
                surface_levels(solid, finish, points, own, normals,
                               glows(finish) ? LightVisibility{} : visibility(at, points, normals));
            for (int n = 0; n < batch_size; ++n) levels_[index(at[n].x, at[n].y)] = levels[n];
        }
    }

    /// The eye-space points that a batch of samples, moved by an offset, shows.
    Vec3Batch seen(const glm::ivec2* at, int across, int down) const {
        return batch([&](int n) {
            return ray(at[n].x + across, at[n].y + down) * double{depths_[index(at[n].x + across, at[n].y + down)]};
        });
    }

    /// Screen-space ambient occlusion and shadows, from the depths of nearby samples.
    LightVisibility visibility(const glm::ivec2* at, const Vec3Batch& points, const Vec3Batch& normals) const {
        const Batch step = batch([&](int n) { return pitch_ * points.z[n] * spread_; });
        Batch sky = batch([](int) { return 1.0; });
        Batch key = sky;
        for (const glm::ivec2 tap : {glm::ivec2{2, 1}, {-3, 0}, {1, -3}, {-2, 6}, {7, -4}, {-4, -11}}) {
            const Vec3Batch other = seen(at, tap.x, tap.y);
            sky = batch([&](int n) {
                const Vec3 offset = other[n] - points[n];
                const double rise = dot(offset, normals[n]);
                const double hidden =
                    select(length(offset) < 130 * step[n], 0.3 * saturate(rise / length(offset) - 0.12), 0.08);
                return sky[n] - select(offset.z > 1e8, 0, select(rise <= 0, 0, hidden));
            });
        }
        for (const double reach : {4, 10, 18, 29}) {
            const Vec3Batch other = seen(at, ifloor(key_light.x * reach + 0.5), -ifloor(key_light.y * reach + 0.5));
            key = batch([&](int n) {
                const Vec3 offset = other[n] - points[n];
                const double lead = key_light.z * reach * step[n] - offset.z;
                return key[n] * select(glm::min(lead, dot(offset, normals[n])) > step[n],
                                       select(lead < 36 * step[n], 0.42, 1), 1);
            });
        }
        return {batch([&](int n) { return glm::max(sky[n], 0.15); }), key};
    }

    /// A pixel takes the commonest paint of its samples and their mean brightness.
    std::uint8_t pixel(int column, int row, const ColourRamps& ramps) const {
        const std::array<int, 4> four = samples_of(2 * column, 2 * row);
        const double dither = 0.2 + 0.6 * fract(column * 0.7548777 + row * 0.5698403);
        if (std::ranges::all_of(four, [&](int i) { return owners_[i] == owners_[four[0]]; }))
            return ramps.pixel(paint_of(four[0]), ramps.brightness(paint_of(four[0]), levels_[four[0]]), dither);
        std::array<double, 4> brightness{};
        std::array<int, 4> votes{};
        for (int n = 0; n < 4; ++n) {
            const int paint = paint_of(four[n]);
            if (paint == none) continue;
            const int first = first_alike(four, n);
            if (first < n) {
                brightness[n] = brightness[first];
                continue;
            }
            brightness[n] = ramps.brightness(paint, levels_[four[n]]);
            votes[n] = glows(paints_[paint].finish) ? 1 : 0;
            for (const int i : four) votes[n] += paint_of(i) == paint ? 2 : 0;
        }
        const double mean = (brightness[0] + brightness[1] + brightness[2] + brightness[3]) / covered(four);
        return ramps.pixel(paint_of(four[std::ranges::max_element(votes) - votes.begin()]), mean, dither);
    }

    const Projection& projection_;
    const std::vector<Solid>& solids_;
    const std::vector<Paint>& paints_;
    /// Distance between samples on the sprite's plane.
    double pitch_;
    /// Ray slope per unit from the middle of the plane.
    double spread_;
    double left_;
    double top_;
    int width_;
    int height_;
    int stride_;
    /// For each sample: its depth, its solid, and its colour ramp level, which is unset until it is shaded.
    std::vector<float> depths_;
    std::vector<std::int16_t> owners_;
    std::unique_ptr<double[]> levels_;
    /// The slopes of the rays through each column and row.
    std::vector<double> ray_x_;
    std::vector<double> ray_y_;
};

}  // namespace

RenderedSprite render_sprite(const PosedModel& posed_model, const Camera& camera, const std::vector<Paint>& paints,
                             const ColourRamps& ramps, const SourceLocation& place) {
    const Projection projection(camera);
    std::vector<Part> parts = posed_model.parts;
    // Draw from front to back, so that the depth test skips hidden solids.
    std::ranges::stable_sort(parts, [&](const Part& a, const Part& b) {
        return projection.to_eye(a.middle()).z < projection.to_eye(b.middle()).z;
    });
    std::vector<Solid> solids;
    Bounds2d extent;
    for (const Part& part : parts) {
        const Solid solid(part, projection.to_eye);
        const Bounds2d seen = projection.extent_of(solid);
        if (!(seen.left < seen.right && seen.bottom < seen.top)) continue;
        solids.push_back(solid);
        extent.add(seen.left, seen.bottom);
        extent.add(seen.right, seen.top);
    }
    if (solids.empty()) extent.add(0, 0);
    if (std::max(extent.right - extent.left, extent.top - extent.bottom) >
        max_pixels_each_way * camera.units_per_pixel) {
        throw InputError(place, fmt::format("a frame is over {} pixels across", max_pixels_each_way),
                         "Make the model smaller, or pixel= larger.");
    }
    SampleBuffer buffer(projection, extent, camera.units_per_pixel, solids, paints);
    for (int n = 0; n < count_of(solids); ++n) buffer.draw_solid(n, camera.has_floor);
    RenderedSprite picture = buffer.resolve(ramps);

    ShapeFrame& frame = picture.frame;
    if (posed_model.key) {
        const Vec3 key = projection.project(projection.to_eye(*posed_model.key));
        frame.key_x = ifloor(std::clamp(key.x, projection.limits.left, projection.limits.right) + 0.5);
        frame.key_y = ifloor(std::clamp(key.y, projection.limits.bottom, projection.limits.top) + 0.5);
        frame.is_behind_attachment = true;
    }
    if (camera.rests_on_origin) {
        const Units width = frame.right - frame.left;
        frame = {.left = -width / 2, .right = width - width / 2, .top = frame.top - frame.bottom};
    }
    return picture;
}

}  // namespace talus::art::sprites
