CREATE TABLE IF NOT EXISTS grid_items (
    owner VARCHAR(50) NOT NULL,
    cell SMALLINT NOT NULL,
    name VARCHAR(50) NOT NULL,
    quantity SMALLINT NOT NULL DEFAULT 1,
    PRIMARY KEY (owner, cell)
);
