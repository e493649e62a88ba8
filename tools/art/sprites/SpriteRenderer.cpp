#include "art/sprites/SpriteRenderer.h"

#include <fmt/core.h>

#include <algorithm>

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
          samples_(width_ * height_) {
        for (int x = 0; x < width_ + Solid::batch_size; ++x)
            ray_x_.push_back((left_ + (x + 0.5) * pitch_) * spread_);
        for (int y = 0; y < height_; ++y) ray_y_.push_back((top_ - (y + 0.5) * pitch_) * spread_);
    }

    void draw_solid(int number, bool has_floor) {
        const Solid& solid = solids_[number];
        const Finish finish = paints_[solid.part().paint].finish;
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
            Solid::Batch depths;
            int batch_start = -Solid::batch_size;
            for (int x = column(row.left); x <= last_column; ++x) {
                Sample& sample = samples_[y * width_ + x];
                if (sample.depth < nearest && sample.gas == 0) continue;
                if (x >= batch_start + Solid::batch_size) {
                    batch_start = x;
                    depths = solid.hit(std::span(ray_x_).subspan(x).first<Solid::batch_size>(), ray_y_[y]);
                }
                const double depth = depths[x - batch_start];
                if (depth == Solid::missed && has_met) break;  // Solids are convex, so the row is finished.
                if (depth == Solid::missed) continue;
                has_met = true;
                if (has_floor && dot(ray(x, y) * depth - projection_.to_eye.origin, projection_.to_eye.z) < 0)
                    continue;
                if (is_gas(finish)) {
                    draw_gas(sample, number, ray(x, y) * depth);
                } else if (depth < sample.depth) {
                    sample = {static_cast<float>(depth), 0, number};
                }
            }
        }
    }

    RenderedSprite resolve(const ColourRamps& ramps) const {
        Bitmap whole{width_ / 2, height_ / 2, true, std::vector<std::uint8_t>(samples_.size() / 4)};
        Bounds2d shown;
        for (int y = 0; y < whole.height; ++y) {
            for (int x = 0; x < whole.width; ++x) {
                const std::uint8_t value = pixel(x, y, ramps);
                whole.pixels[y * whole.width + x] = value;
                if (value != 0) shown.add(x, y);
            }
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
    struct Sample {
        float depth = 1e29F;
        /// Colour ramp level of a gas; 0 for a hard surface.
        float gas = 0;
        int solid = none;
    };

    Vec3 ray(int x, int y) const { return {ray_x_[x], ray_y_[y], 1}; }
    int paint_of(const Sample& sample) const {
        return sample.solid == none ? none : solids_[sample.solid].part().paint;
    }

    /// Adds fire or smoke to a sample. Overlapping puffs of one fire merge.
    void draw_gas(Sample& sample, int number, const Vec3& point) const {
        const int paint = solids_[number].part().paint;
        const bool merges = paint_of(sample) == paint && paints_[paint].finish == Finish::fire;
        if (!merges && point.z >= sample.depth) return;
        const auto level = static_cast<float>(gas_level(solids_[number], paints_[paint].finish, point));
        if (level == 0) return;
        const float merged = merges ? std::max(level, sample.gas) + 0.06F * std::min(level, sample.gas) : level;
        sample = {std::min(static_cast<float>(point.z), sample.depth), merged, number};
    }

    /// Screen-space ambient occlusion and shadows, from the depths of nearby samples.
    LightVisibility visibility(int x, int y, const Vec3& point, const Vec3& normal) const {
        const auto seen = [&](int across, int down) {
            if (across < 0 || down < 0 || across >= width_ || down >= height_) return Vec3{0, 0, 1e9};
            const Sample& sample = samples_[down * width_ + across];
            return sample.solid == none || sample.gas > 0 ? Vec3{0, 0, 1e9}
                                                          : ray(across, down) * double{sample.depth} - point;
        };
        constexpr std::array<std::array<int, 2>, 6> taps{{{2, 1}, {-3, 0}, {1, -3}, {-2, 6}, {7, -4}, {-4, -11}}};
        const double step = pitch_ * point.z * spread_;
        LightVisibility visibility;
        for (const auto& tap : taps) {
            const Vec3 offset = seen(x + tap[0], y + tap[1]);
            if (offset.z > 1e8 || dot(offset, normal) <= 0) continue;
            const double distance = length(offset);
            visibility.to_sky -=
                distance < 130 * step ? 0.3 * saturate(dot(offset, normal) / distance - 0.12) : 0.08;
        }
        for (const double reach : {4, 10, 18, 29}) {
            const Vec3 offset = seen(x + ifloor(key_light.x * reach + 0.5), y - ifloor(key_light.y * reach + 0.5));
            const double lead = key_light.z * reach * step - offset.z;
            if (lead > step && lead < 36 * step && dot(offset, normal) > step) visibility.to_key *= 0.42;
        }
        visibility.to_sky = std::max(visibility.to_sky, 0.15);
        return visibility;
    }

    double level(int x, int y) const {
        const Sample& sample = samples_[y * width_ + x];
        if (sample.gas > 0) return sample.gas;
        const Solid& solid = solids_[sample.solid];
        const Vec3 point = ray(x, y) * double{sample.depth};
        const Finish finish = paints_[solid.part().paint].finish;
        const Vec3 own = solid.local(point);
        const Vec3 normal = solid.normal(own);
        return surface_level(solid, finish, point, own, normal,
                             glows(finish) ? LightVisibility{} : visibility(x, y, point, normal));
    }

    /// A pixel takes the commonest paint of its samples and their mean brightness. Each solid is shaded once.
    std::uint8_t pixel(int column, int row, const ColourRamps& ramps) const {
        std::array<const Sample*, 4> four{};
        for (int n = 0; n < 4; ++n) four[n] = &samples_[(2 * row + n / 2) * width_ + 2 * column + n % 2];
        int covered = 0;
        for (const Sample* sample : four) covered += sample->solid != none ? 1 : 0;
        if (covered < 2) return 0;
        std::array<double, 4> brightness{};
        int paint = none;
        int max_votes = 0;
        for (int n = 0; n < 4; ++n) {
            if (four[n]->solid == none) continue;
            int same = 0;
            while (four[same]->solid != four[n]->solid) ++same;
            const int own = paint_of(*four[n]);
            brightness[n] =
                same < n ? brightness[same] : ramps.brightness(own, level(2 * column + n % 2, 2 * row + n / 2));
            int votes = glows(paints_[own].finish) ? 1 : 0;
            for (const Sample* other : four) votes += paint_of(*other) == own ? 2 : 0;
            if (votes > max_votes) paint = own;
            max_votes = std::max(votes, max_votes);
        }
        const double mean = (brightness[0] + brightness[1] + brightness[2] + brightness[3]) / covered;
        return ramps.pixel(paint, mean, 0.2 + 0.6 * fract(column * 0.7548777 + row * 0.5698403));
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
    std::vector<Sample> samples_;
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
