CREATE TABLE IF NOT EXISTS garage_vehicles (
    plate VARCHAR(8) PRIMARY KEY,
    owner VARCHAR(50) NOT NULL,
    model VARCHAR(50) NOT NULL
);
