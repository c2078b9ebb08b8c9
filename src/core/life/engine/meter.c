#include "core/life/engine/meter.h"

#include "core/life/node_table.h"

enum { WORK_BETWEEN_POLLS = 200000, SLOT_WORK = 8 };

bool meter_poll(Meter *meter) {
    host_progress(meter->host, meter->fraction);
    if (host_should_stop(meter->host)) {
        return false;
    }
    meter->next_poll = meter->work + WORK_BETWEEN_POLLS;
    return true;
}

bool meter_do_chores(Meter *meter, NodeStore *store) {
    while (store->chore != CHORE_NONE) {
        if (!meter_spend(meter, (double)node_store_do_chores(store) * SLOT_WORK)) {
            return false;
        }
    }
    return true;
}

bool meter_recycle(Meter *meter, NodeStore *store) {
    node_store_recycle(store);
    return meter_do_chores(meter, store);
}
