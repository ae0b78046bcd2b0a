import { linkOptions } from '@tanstack/react-router';
import {
  Activity,
  BadgePercent,
  Boxes,
  ChartColumn,
  History,
  Import,
  Inbox,
  KeyRound,
  Landmark,
  LayoutDashboard,
  MessagesSquare,
  Package,
  Receipt,
  Settings,
  Star,
  Tags,
  Terminal,
  TicketPercent,
  Users,
  Wrench,
} from 'lucide-react';

export const SECTIONS = {
  Overview: linkOptions([
    { to: '/admin', label: 'Dashboard', icon: LayoutDashboard },
    { to: '/admin/statistics', label: 'Statistics', icon: ChartColumn },
  ]),
  Catalogue: linkOptions([
    { to: '/admin/scripts', label: 'Scripts', icon: Package },
    { to: '/admin/categories', label: 'Categories', icon: Tags },
    { to: '/admin/bundles', label: 'Bundles', icon: Boxes },
    { to: '/admin/coupons', label: 'Coupons', icon: TicketPercent },
    { to: '/admin/sale', label: 'Store Sale', icon: BadgePercent },
  ]),
  Customers: linkOptions([
    { to: '/admin/purchases', label: 'Purchases', icon: Receipt },
    { to: '/admin/adaptations', label: 'Adaptations', icon: Wrench },
    { to: '/admin/users', label: 'Users', icon: Users },
    { to: '/admin/licences', label: 'Licences', icon: KeyRound },
    { to: '/admin/reviews', label: 'Reviews', icon: Star },
    { to: '/admin/messages', label: 'Messages', icon: Inbox },
  ]),
  Store: linkOptions([
    { to: '/admin/settings', label: 'Settings', icon: Settings },
    { to: '/admin/tax', label: 'Tax', icon: Landmark },
    { to: '/admin/discord', label: 'Discord', icon: MessagesSquare },
    { to: '/admin/import', label: 'Import', icon: Import },
    { to: '/admin/tokens', label: 'API Tokens', icon: Terminal },
    { to: '/admin/diagnostics', label: 'Diagnostics', icon: Activity },
    { to: '/admin/audit', label: 'Audit Log', icon: History },
  ]),
};
