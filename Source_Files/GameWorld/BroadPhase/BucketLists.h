#pragma once

#include <vector>

#include "Core/Units.h"

namespace talus {

/// Numbered items, each in one numbered bucket or in none. Moving one allocates nothing, and leaving one where it
/// is costs next to nothing.
class BucketLists {
public:
    BucketLists() = default;
    BucketLists(Index buckets, Index items) : first_(buckets, none), links_(items) {}

    /// The bucket's items are `first_in(bucket)`, and then `after` each, in order of number, up to `none`.
    Index first_in(Index bucket) const { return first_[bucket]; }
    Index after(Index item) const { return links_[item].next; }

    void put(Index item, Index bucket) {
        Link& link = links_[item];
        if (link.bucket == bucket) return;
        if (link.bucket != none) place_for(item, link.bucket) = link.next;
        link.bucket = bucket;
        if (bucket == none) return;
        Index& place = place_for(item, bucket);
        link.next = place;
        place = item;
    }

private:
    struct Link {
        Index bucket = none;
        Index next = none;
    };

    /// What leads to the item, or would if it were in the bucket.
    Index& place_for(Index item, Index bucket) {
        Index* place = &first_[bucket];
        while (*place != none && *place < item) place = &links_[*place].next;
        return *place;
    }

    std::vector<Index> first_;
    std::vector<Link> links_;
};

}  // namespace talus
