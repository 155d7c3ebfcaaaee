id: edge_cases
description: Where two rules meet.
