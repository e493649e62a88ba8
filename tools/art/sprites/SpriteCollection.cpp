#include "art/sprites/SpriteCollection.h"

#include <algorithm>

#include "art/sprites/SpriteRenderer.h"

namespace talus::art::sprites {
namespace {

constexpr int max_frames = 32767;

/// The model's turn to its right from facing the viewer, in degrees above -180 and up to 180.
double yaw_of_view(int view, int view_count) {
    const double yaw = 360.0 * (view_count == 4 ? (4 - view) % 4 : view) / view_count;
    return yaw > 180 ? yaw - 360 : yaw;
}

ShapeFrame mirrored(ShapeFrame frame) {
    frame.flip_x = true;
    const Units left = frame.left;
    frame.left = -frame.right;
    frame.right = -left;
    frame.key_x = -frame.key_x;
    return frame;
}

/// Centres a picture on a dark canvas, cropping it to fit. A size of 0 keeps the picture's own.
Bitmap on_canvas(const Bitmap& picture, int width, int height) {
    if (width == 0 && height == 0) return picture;
    Bitmap canvas{width > 0 ? width : picture.width, height > 0 ? height : picture.height};
    for (int y = 0; y < canvas.height; ++y) {
        for (int x = 0; x < canvas.width; ++x) {
            const int column = x + (picture.width - canvas.width) / 2;
            const int row = y + (picture.height - canvas.height) / 2;
            const bool is_inside = column >= 0 && column < picture.width && row >= 0 && row < picture.height;
            // The first unreserved colour is the darkest shade of a paint.
            canvas.pixels.push_back(std::max<std::uint8_t>(
                is_inside ? picture.pixels[row * picture.width + column] : 0, reserved_colours));
        }
    }
    return canvas;
}

class CollectionBuilder {
public:
    explicit CollectionBuilder(const Sheet& sheet) : sheet_(sheet), ramps_(sheet) {
        collection_.kind = sheet.kind;
        collection_.colour_tables = ramps_.tables();
        for (const Animation& animation : sheet.animations) add(animation);
    }

    Collection take() { return std::move(collection_); }

private:
    /// A rendered sprite, kept because sequences often share one.
    struct CachedSprite {
        int model;
        const Pose* pose;
        Camera camera;
        ShapeFrame frame;
    };

    void add(const Animation& animation) {
        Sequence sequence = animation.sequence;
        for (int view = 0; view < sequence.view_count(); ++view) {
            const double yaw = yaw_of_view(view, sequence.view_count());
            const bool is_mirrored = animation.mirrors && yaw < 0;
            Camera camera = animation.camera;
            camera.yaw += is_mirrored ? -yaw : yaw;
            for (const AnimationFrame& frame_pose : animation.frames) {
                ShapeFrame frame = picture(animation, frame_pose.pose, camera);
                frame.minimum_light = ifloor((frame_pose.is_lit ? 1 : animation.light) * fixed_one);
                sequence.frames.push_back(number_of(is_mirrored ? mirrored(frame) : frame));
            }
        }
        if (count_of(collection_.frames) > max_frames) {
            throw InputError(animation.place, "the collection has too many frames",
                             "Move some sequences to another.");
        }
        collection_.sequences.resize(std::max(count_of(collection_.sequences), animation.number + 1));
        collection_.sequences[animation.number] = sequence;
    }

    ShapeFrame picture(const Animation& animation, const Pose& pose, const Camera& camera) {
        // Aleph One finds interface pictures by frame number and draws on some, so none is shared.
        if (sheet_.kind == CollectionKind::interface) cache_.clear();
        for (const CachedSprite& cached : cache_) {
            if (cached.model == animation.model && cached.camera == camera && *cached.pose == pose)
                return cached.frame;
        }
        const PosedModel posed_model = pose_model(sheet_.models[animation.model], pose, sheet_.paints);
        RenderedSprite picture = render_sprite(posed_model, camera, sheet_.paints, ramps_, animation.place);
        picture.frame.bitmap = count_of(collection_.bitmaps);
        collection_.bitmaps.push_back(on_canvas(picture.bitmap, animation.canvas_width, animation.canvas_height));
        cache_.push_back({animation.model, &pose, camera, picture.frame});
        return picture.frame;
    }

    Index number_of(const ShapeFrame& frame) {
        std::vector<ShapeFrame>& frames = collection_.frames;
        const auto number = static_cast<Index>(std::ranges::find(frames, frame) - frames.begin());
        if (number == count_of(frames)) frames.push_back(frame);
        return number;
    }

    const Sheet& sheet_;
    ColourRamps ramps_;
    Collection collection_;
    std::vector<CachedSprite> cache_;
};

}  // namespace

Collection generate_collection(const Sheet& sheet) {
    return CollectionBuilder(sheet).take();
}

}  // namespace talus::art::sprites
